#include "core/classes/archive.h"

#include "core/testing/system_rules.h"
#include "core/text/names.h"

#include <zip.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

namespace hitlab {
namespace {

constexpr std::uint64_t most_unpacked_bytes = 1'000'000'000;
constexpr std::size_t most_zipped_files = 50'000;
constexpr std::size_t longest_part = 250; // bytes of one name in a path

// A zip may hold any text as a name: "../../x", "C:\x" or "/etc/x".
Path safe_path_of(std::string_view name)
{
    Path path;
    while (!name.empty()) {
        const std::size_t length = std::min(name.find_first_of("/\\"), name.size());
        std::string part = printable(name.substr(0, std::min(length, longest_part)));
        const std::string_view forbidden = on_windows ? ":?*\"<>|" : ":";
        std::ranges::replace_if(
            part, [&](char letter) { return forbidden.find(letter) != std::string::npos; }, '_');
        if (part.find_first_not_of(". ") != std::string::npos) {
            path /= path_of(part);
        }
        name.remove_prefix(std::min(length + 1, name.size()));
    }
    return path;
}

std::string why_it_is_unreadable(int code)
{
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string words = zip_error_strerror(&error);
    zip_error_fini(&error);
    return "the zip is damaged, or is no zip (" + words + ")";
}

} // namespace

bool is_a_zip(const Path& path)
{
    return plain_name(name_of(path.extension())) == ".zip";
}

bool is_clutter(const Path& name)
{
    const std::string text = plain_name(name_of(name));
    return text.starts_with('.') ||
           is_one_of(text, {"__macosx", "__pycache__", "venv", "site-packages", "node_modules",
                            "cmakefiles", "thumbs.db", "desktop.ini"});
}

Archive::Archive(const Path& path) : folder_(path)
{
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        list_the_folder();
        return;
    }
    const std::uint64_t size = std::filesystem::file_size(path, error);
    if (error) {
        throw BadInput("cannot be read: " + error.message());
    }
    if (is_a_zip(path)) {
        list_the_zip(path);
    } else {
        folder_ = path.parent_path();
        entries_.push_back({path.filename(), true, size});
    }
}

// A link could lead to anyone's file, so none is followed.
void Archive::list_the_folder()
{
    namespace fs = std::filesystem;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(folder_, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        const bool is_a_report = fs::exists(entry->path() / report_list_name, ignored);
        if (is_a_report || is_clutter(entry->path().filename())) {
            entry.disable_recursion_pending();
        }
        const bool is_a_file = fs::is_regular_file(entry->symlink_status(ignored));
        if (!is_a_report) {
            entries_.push_back({entry->path().lexically_relative(folder_), is_a_file,
                                is_a_file ? entry->file_size(ignored) : 0});
        }
    }
    if (error) {
        throw BadInput("cannot be read: " + error.message());
    }
    std::ranges::sort(entries_, {}, &ArchiveEntry::path);
}

void Archive::list_the_zip(const Path& path)
{
    int code = 0;
    zip_t* opened = zip_open(name_of(path).c_str(), ZIP_RDONLY, &code);
    if (opened == nullptr) {
        throw BadInput(why_it_is_unreadable(code));
    }
    zip_ = {opened, zip_discard};
    std::uint64_t bytes = 0;
    std::size_t files = 0;
    for (zip_uint64_t index = 0; index < static_cast<zip_uint64_t>(zip_get_num_entries(opened, 0));
         ++index) {
        zip_stat_t facts;
        if (zip_stat_index(opened, index, 0, &facts) != 0) {
            throw BadInput(why_it_is_unreadable(zip_error_code_zip(zip_get_error(opened))));
        }
        if (facts.encryption_method != ZIP_EM_NONE) {
            throw BadInput("the zip has a password, so Hitlab cannot unpack it");
        }
        const std::string_view name = facts.name;
        const bool is_a_file = !name.ends_with('/') && !name.ends_with('\\');
        bytes += std::min<std::uint64_t>(facts.size, 2 * most_unpacked_bytes);
        files += is_a_file ? 1 : 0;
        if (bytes > most_unpacked_bytes || files > most_zipped_files ||
            index > 2 * most_zipped_files) {
            throw BadInput(std::string("the zip unpacks to over ") +
                           (bytes > most_unpacked_bytes ? "1 GB" : "50,000 files") +
                           ", so Hitlab has left it alone");
        }
        if (const Path safe = safe_path_of(name); !safe.empty()) {
            entries_.push_back({safe, is_a_file, facts.size, index});
        }
    }
    std::ranges::stable_sort(entries_, {}, &ArchiveEntry::path);
}

// A zip may lie about a size, and that size is all that was checked.
void Archive::copy(const ArchiveEntry& entry, std::ostream& out) const
{
    if (!zip_) {
        std::ifstream file(folder_ / entry.path, std::ios::binary);
        if (!file || (entry.size > 0 && !(out << file.rdbuf()))) {
            throw BadInput("cannot be read");
        }
        return;
    }
    const std::lock_guard lock(mutex_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip_.get(), entry.index, 0), zip_fclose);
    if (!file) {
        throw BadInput("cannot be unpacked (" + std::string(zip_strerror(zip_.get())) + ")");
    }
    std::array<char, 16'384> block{};
    std::uint64_t copied = 0;
    while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
        copied += static_cast<std::uint64_t>(count);
        if (count < 0 || copied > entry.size) {
            throw BadInput("is damaged in the zip");
        }
        out.write(block.data(), count);
    }
}

std::string Archive::read(const ArchiveEntry& entry) const
{
    constexpr std::uint64_t most_bytes_read = 200'000'000;
    if (entry.size > most_bytes_read) {
        throw BadInput("is too large");
    }
    std::ostringstream bytes;
    copy(entry, bytes);
    return std::move(bytes).str();
}

} // namespace hitlab
