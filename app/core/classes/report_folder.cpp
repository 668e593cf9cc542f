#include "core/classes/report_folder.h"

#include "core/classes/archive.h"
#include "core/testing/system_rules.h"
#include "core/text/fingerprint.h"
#include "core/text/names.h"
#include "kit/testing/spelling.h"

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

namespace hitlab {
namespace {

constexpr std::size_t longest_page_name = 120; // bytes
constexpr const char* pages_folder = "students";

std::string whole_file(const Path& path)
{
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

bool is_there(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

std::string as_a_file_name(const std::string& student)
{
    std::string name = printable(student.substr(0, longest_page_name));
    const auto is_forbidden = [](char letter) {
        return std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos;
    };
    std::ranges::replace_if(name, is_forbidden, '_');
    const bool needs_a_prefix = plain_name(name.substr(0, name.find('.'))).empty() ||
                                name.starts_with('-') || is_a_device_on_windows(name);
    return (needs_a_prefix ? "_" : "") + name;
}

} // namespace

ReportFolder::ReportFolder(Path folder, const std::vector<std::string>& names)
    : folder_(std::move(folder))
{
    std::istringstream list(whole_file(folder_ / report_list_name));
    for (std::string hash, name; list >> hash && std::getline(list.ignore(), name);) {
        earlier_[name] = hash;
    }
    std::error_code ignored;
    for (const Path& each : {folder_, folder_ / pages_folder}) {
        if (is_there(each) && !std::filesystem::is_directory(each, ignored)) {
            throw BadInput(printable(name_of(each)) +
                           " is a file, and the report needs a folder there");
        }
    }
    std::ranges::for_each(names, [this](const std::string& name) { refuse_to_replace(name); });
    Path nearest = std::filesystem::absolute(folder_);
    while (!is_there(nearest) && nearest.has_relative_path()) { // a drive may be missing
        nearest = nearest.parent_path();
    }
    try {
        drafts_.emplace(nearest);
        std::filesystem::create_directory(drafts_->path() / pages_folder);
    } catch (const std::filesystem::filesystem_error& error) {
        throw std::runtime_error("could not write in " + printable(name_of(nearest)) + ": " +
                                 error.code().message());
    }
}

bool ReportFolder::is_as_hitlab_left_it(const std::string& name) const
{
    return earlier_.contains(name) &&
           earlier_.at(name) == fingerprint(whole_file(folder_ / path_of(name)));
}

void ReportFolder::refuse_to_replace(const std::string& name) const
{
    const Path path = folder_ / path_of(name);
    if (is_there(path) && !is_as_hitlab_left_it(name)) {
        throw BadInput(printable(name_of(path)) +
                       (earlier_.contains(name) ? " has been changed since Hitlab wrote it"
                                                : " is not from a report of Hitlab's") +
                       ", so Hitlab has left it alone. Move it away, or choose another folder");
    }
    // Windows cannot replace a file that is open, as class.csv is while Excel shows it.
    if (on_windows && is_there(path) && !std::ofstream(path, std::ios::app)) {
        throw BadInput(
            printable(name_of(path)) +
            " is open in another program, or is read-only. Close it, or choose another folder");
    }
}

void ReportFolder::write(const std::string& name, std::string_view bytes)
{
    drafts_->write(name, bytes);
    written_[name] = fingerprint(bytes);
}

void ReportFolder::finish()
{
    std::string list;
    for (const auto& [name, hash] : written_) {
        refuse_to_replace(name); // it may have been edited meanwhile
        list.append(hash).append(" ").append(name).append("\n");
    }
    drafts_->write(report_list_name, list);
    const auto held = hold_off_signals();
    std::filesystem::create_directories(folder_ / pages_folder);
    for (const auto& [name, hash] : earlier_) {
        if (!written_.contains(name) && path_of(name).parent_path() == pages_folder &&
            is_as_hitlab_left_it(name)) {
            std::filesystem::remove(folder_ / path_of(name));
        }
    }
    std::filesystem::rename(drafts_->path() / report_list_name, folder_ / report_list_name);
    for (const auto& [name, hash] : written_) {
        std::filesystem::rename(drafts_->path() / path_of(name), folder_ / path_of(name));
    }
}

std::vector<std::string> page_names_for(const std::vector<std::string>& students)
{
    std::vector<std::string> names;
    names.reserve(students.size());
    std::set<std::string> taken;
    for (const std::string& student : students) {
        std::string name = as_a_file_name(student);
        for (int number = 2; !taken.insert(in_small_letters(name)).second; ++number) {
            name = as_a_file_name(student) + " (" + std::to_string(number) + ")";
        }
        names.push_back(std::string(pages_folder) + "/" + name + ".html");
    }
    return names;
}

} // namespace hitlab
