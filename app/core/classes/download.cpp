#include "core/classes/download.h"

#include "core/classes/blackboard.h"
#include "core/classes/site_names.h"
#include "core/classes/submitters.h"
#include "core/programs/folder_contents.h"
#include "core/text/names.h"

#include <map>
#include <set>

namespace hitlab {
namespace {

constexpr const char* gradescope_list = "submission_metadata.yml";

// A file or a folder at the top of the download.
struct TopItem {
    std::string name;
    std::vector<HandedFile> inside; // or the file itself, with no name
    std::optional<SiteName> site_name;

    const ArchiveEntry* file() const
    {
        return inside.size() == 1 && inside[0].name.empty() && inside[0].entry->is_a_file
                   ? inside[0].entry
                   : nullptr;
    }
};

std::vector<TopItem> items_among(const std::vector<HandedFile>& files)
{
    std::vector<TopItem> items;
    for (const HandedFile& file : files) {
        if (file.name.empty() || is_clutter(*file.name.begin())) {
            continue;
        }
        const std::string top = name_of(*file.name.begin());
        if (items.empty() || items.back().name != top) {
            items.push_back({top, {}, read_site_name(top)});
        }
        Path below;
        std::for_each(std::next(file.name.begin()), file.name.end(),
                      [&below](const Path& part) { below /= part; });
        items.back().inside.push_back({file.entry, below});
    }
    for (TopItem& item : items) { // Canvas makes no folders
        if (item.site_name && item.site_name->site == CourseSite::canvas &&
            item.file() == nullptr) {
            item.site_name.reset();
        }
    }
    return items;
}

// Such as a list of marks, or the assignment file.
bool is_the_instructors(const TopItem& item)
{
    const Path name = path_of(plain_name(item.name));
    return item.file() != nullptr && !item.site_name &&
           (name.stem() == "readme" ||
            is_one_of(name_of(name.extension()), {".csv", ".xlsx", ".toml"}));
}

std::string why_it_has_no_row(const TopItem& item)
{
    return printable(item.name) + " is no student's hand-in, so it has no row.";
}

// Goes into a folder that wraps the whole download. One with a single plain file is a student's.
std::vector<TopItem> without_wrappers(std::vector<TopItem> items,
                                      std::vector<std::string>& warnings)
{
    while (std::ranges::count_if(items, std::not_fn(is_the_instructors)) == 1) {
        const TopItem& only = *std::ranges::find_if_not(items, is_the_instructors);
        if (only.file() != nullptr || only.site_name) {
            break;
        }
        std::vector<TopItem> inside = items_among(only.inside);
        if (inside.empty() ||
            (inside.size() == 1 && inside[0].file() != nullptr && !inside[0].site_name)) {
            break;
        }
        for (const TopItem& item : items) {
            if (&item != &only) {
                warnings.push_back(why_it_has_no_row(item));
            }
        }
        items = std::move(inside);
    }
    return items;
}

// "cs_101_2024_ada.py" and "cs_101_2024_bob.py" look like two files of a student called "cs". But
// Canvas gives each file a long number of its own.
bool is_one_name_with_dates(const std::vector<SiteName>& names)
{
    std::set<std::string> students;
    std::set<std::string> files;
    std::set<std::uint64_t> uploads;
    for (const SiteName& each : names) {
        students.insert(plain_name(each.student));
        files.insert(without_a_try_number(each.original));
        const bool is_a_date =
            each.upload < 100 || (each.number.size() == 8 && each.number.starts_with("20"));
        uploads.insert(is_a_date ? 0 : each.upload);
    }
    return students.size() == 1 && uploads.size() < files.size();
}

// One name that happens to look like a site's does not make a plain folder that site's download.
std::optional<CourseSite> site_of(const std::vector<TopItem>& items)
{
    std::map<CourseSite, std::vector<SiteName>> names;
    for (const TopItem& item : items) {
        if (item.site_name) {
            names[item.site_name->site].push_back(*item.site_name);
        }
    }
    const bool has_a_list = std::ranges::count(items, gradescope_list, &TopItem::name) > 0;
    for (const auto& [site, its_names] : names) {
        const bool is_most = 2 * its_names.size() >= items.size();
        if (site == CourseSite::blackboard || site == CourseSite::moodle ||
            (site == CourseSite::gradescope && (has_a_list || is_most)) ||
            (site == CourseSite::canvas && is_most && !is_one_name_with_dates(its_names))) {
            return site;
        }
    }
    return std::nullopt;
}

// Empty if it is no receipt, or cannot be read: the next receipt will do as well.
std::string blackboards_receipt(const TopItem& item, const Archive& archive)
{
    try {
        const bool is_one = item.site_name->site == CourseSite::blackboard &&
                            item.site_name->original.empty() && item.file() != nullptr;
        return is_one ? archive.read(*item.file()) : "";
    } catch (const BadInput&) {
        return "";
    }
}

std::size_t length_of_blackboards_prefix(const std::vector<TopItem>& items, const Archive& archive)
{
    std::set<std::string> names;
    for (const TopItem& item : items) {
        if (!item.site_name) {
            continue;
        }
        const std::string& name = item.site_name->student;
        if (const auto start = start_of_the_username(name, blackboards_receipt(item, archive))) {
            return *start;
        }
        names.insert(name);
    }
    return start_of_the_usernames(names);
}

class HandInSorter {
public:
    void add(const std::string& owner, const std::string& student, const TopItem& item,
             const Path& name)
    {
        HandIn& hand_in = hand_ins_[owner];
        hand_in.students = {printable(student)};
        const SiteName site_name = item.site_name.value_or(SiteName{});
        hand_in.is_late = site_name.is_late;
        hand_in.number = site_name.number;
        for (const HandedFile& file : item.inside) {
            const Path own = item.file() != nullptr ? name : file.name;
            if (file.entry->is_a_file && !own.empty()) {
                hand_in.files.push_back(
                    {file.entry, own, site_name.attempt,
                     item.file() != nullptr ? path_of(site_name.original) : Path()});
            }
        }
    }

    void read_the_receipt(const std::string& owner, const std::string& receipt)
    {
        if (const std::optional<std::string> name = full_name_on(receipt)) {
            hand_ins_[owner].full_name = *name;
        }
    }

    // The items came oldest first, so a student who is in two groups stays in the later.
    void name_the_groups(std::vector<TopItem> items, const Submitters& submitters)
    {
        for (const auto& [folder, group] : submitters) { // one who left no folder has a row too
            for (const auto& [name, email] : group) {
                hand_ins_[folder].students.push_back(printable(name));
            }
        }
        std::set<std::pair<std::string, std::string>> placed;
        std::ranges::reverse(items);
        for (const TopItem& item : items) {
            if (!item.site_name || !submitters.contains(item.name)) {
                continue;
            }
            std::vector<std::string>& students = hand_ins_[item.name].students;
            students.clear();
            for (const auto& [name, email] : submitters.at(item.name)) {
                if (placed.emplace(name, email).second || email.empty()) {
                    students.push_back(printable(name));
                }
            }
        }
    }

    std::vector<HandIn> in_order() const
    {
        std::multimap<std::vector<std::string>, const HandIn*> sorted;
        for (const auto& [owner, hand_in] : hand_ins_) {
            if (!hand_in.students.empty()) {
                sorted.emplace(place_in_order(path_of(hand_in.students.front())), &hand_in);
            }
        }
        std::vector<HandIn> all;
        for (const auto& [place, hand_in] : sorted) {
            all.push_back(*hand_in);
            all.back().has_a_namesake = sorted.count(place) > 1;
        }
        return all;
    }

private:
    std::map<std::string, HandIn> hand_ins_; // by their owner
};

// "ada.py.txt" gives "ada", and "ada.l.py" gives "ada.l".
std::string without_its_ending(const std::string& name)
{
    const Path stem = path_of(name).stem();
    return name_of(is_source_code(stem) ? stem.stem() : stem);
}

bool is_nobodys(const TopItem& item, std::optional<CourseSite> site, const Archive& archive,
                Games games)
{
    if (item.file() == nullptr) {
        return false;
    }
    if (is_the_instructors(item)) {
        return true;
    }
    const Path name = path_of(item.name);
    if (!is_source_code(name) && name.extension() != ".h") {
        return site && !is_a_zip(name) && name.extension() != ".ipynb";
    }
    try {
        return is_a_library(name, archive.read(*item.file()), games);
    } catch (const BadInput&) {
        return false;
    }
}

void add_a_sites_item(HandInSorter& sorter, const TopItem& item, std::size_t prefix)
{
    const SiteName& name = *item.site_name;
    const std::string student = name.student.substr(prefix < name.student.size() ? prefix : 0);
    const std::string first_name =
        name.site == CourseSite::canvas ? without_a_try_number(name.original) : name.original;
    sorter.add(name.owner, student, item, path_of(first_name));
    const Path ending = path_of(first_name).extension();
    if (first_name != name.original && !is_source_code(path_of(first_name)) &&
        !is_one_of(name_of(ending), {".zip", ".ipynb", ".txt"})) {
        // The 2 of "level-2.gif" may be part of its name, so it is kept under both.
        sorter.add(name.owner, student, item, path_of(name.original));
    }
}

} // namespace

std::string HandIn::told_apart(const std::string& student) const
{
    return has_a_namesake && !number.empty() ? student + " (" + number + ")" : student;
}

Download::Download(const Path& path, Whose whose, Games games) : archive(path)
{
    std::vector<HandedFile> all;
    for (const ArchiveEntry& entry : archive.entries()) {
        all.push_back({&entry, entry.path});
    }
    if (whose == Whose::one_student) {
        std::erase_if(all, [](const HandedFile& file) { return !file.entry->is_a_file; });
        hand_ins.push_back({{""}, all});
        return;
    }
    std::vector<TopItem> items = without_wrappers(items_among(all), warnings);
    const std::optional<CourseSite> site = site_of(items);
    for (TopItem& item : items) {
        if (item.site_name && item.site_name->site != site) {
            item.site_name.reset();
        }
    }
    std::ranges::stable_sort(items, {}, [](const TopItem& item) {
        const SiteName name = item.site_name.value_or(SiteName{});
        const bool is_a_second_try = name.original != without_a_try_number(name.original);
        return std::tuple(name.attempt, name.upload, is_a_second_try);
    });
    const std::size_t prefix =
        site == CourseSite::blackboard ? length_of_blackboards_prefix(items, archive) : 0;
    HandInSorter sorter;
    Submitters submitters;
    for (const TopItem& item : items) {
        if (item.site_name) {
            add_a_sites_item(sorter, item, prefix);
            sorter.read_the_receipt(item.site_name->owner, blackboards_receipt(item, archive));
        } else if (item.name == gradescope_list && item.file() != nullptr) {
            try {
                submitters = submitters_in(archive.read(*item.file()));
            } catch (const BadInput& error) {
                warnings.push_back(item.name + " is damaged (" + error.what() +
                                   "), so the rows have the folders' names.");
            }
        } else if (is_nobodys(item, site, archive, games)) {
            warnings.push_back(why_it_has_no_row(item));
        } else {
            const std::string student =
                item.file() != nullptr ? without_its_ending(item.name) : item.name;
            sorter.add("/" + student, student, item, path_of(item.name));
        }
    }
    sorter.name_the_groups(std::move(items), submitters);
    hand_ins = sorter.in_order();
    if (hand_ins.empty()) {
        throw BadInput("there is no hand-in in it");
    }
    if (hand_ins.size() == 1 && hand_ins[0].files.size() == 1 &&
        is_a_zip(hand_ins[0].files[0].name)) {
        warnings.push_back(printable(name_of(hand_ins[0].files[0].name)) +
                           " counts as one student's hand-in. If it holds the class, give Hitlab "
                           "that zip itself.");
    }
}

std::shared_ptr<const Download> open_download(const Path& path, Whose whose, Games games)
{
    return reading(printable(name_of(path)),
                   [&] { return std::make_shared<const Download>(path, whose, games); });
}

std::string name_of_a_class(const Path& download)
{
    const Path whole = std::filesystem::absolute(download).lexically_normal();
    return printable(name_of((whole.has_filename() ? whole : whole.parent_path()).filename()));
}

} // namespace hitlab
