#include "core/programs/scratch_folder.h"

#include "core/text/names.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <random>

namespace hitlab {
namespace {

#ifdef _WIN32
constexpr const char* temporary_variable = "TMP";
#else
constexpr const char* temporary_variable = "TMPDIR";
#endif

MissingTool unusable_temporary_folder(const std::string& name, std::error_code cause)
{
    return MissingTool{"Hitlab cannot use the temporary folder " + printable(name) + " (" +
                       cause.message() + "). Set " + temporary_variable +
                       " to a folder that you can write to, on a disk with room."};
}

Path temporary_folder()
{
    std::error_code error;
    Path folder = std::filesystem::temp_directory_path(error);
    if (error) {
        const std::string name = environment_variable(temporary_variable);
        throw unusable_temporary_folder(name.empty() ? "of this system" : name, error);
    }
    return folder;
}

std::string name_by_chance()
{
    std::random_device chance;
    return "hitlab-" + std::to_string(chance()) + std::to_string(chance());
}

} // namespace

ScratchFolder::ScratchFolder() : ScratchFolder(temporary_folder()) {}

ScratchFolder::ScratchFolder(const Path& inside)
    : path_(std::filesystem::absolute(inside / name_by_chance()))
{
    const auto held = hold_off_signals();
    if (std::error_code error; !std::filesystem::create_directory(path_, error)) {
        give_up(error ? error : std::make_error_code(std::errc::file_exists));
    }
    leftover_.emplace([path = path_] {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    });
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

void ScratchFolder::write(std::string_view name, std::string_view bytes) const
{
    const auto held = hold_off_signals();
    std::ofstream file(path_ / path_of(name), std::ios::binary);
    if (!(file << bytes << std::flush)) {
        give_up({errno, std::generic_category()});
    }
}

void ScratchFolder::give_up(std::error_code cause) const
{
    const Path inside = path_.parent_path();
    std::error_code ignored;
    if (equivalent(inside, std::filesystem::temp_directory_path(ignored), ignored)) {
        throw unusable_temporary_folder(name_of(inside), cause);
    }
    throw MissingTool("could not write in " + printable(name_of(inside)) + ": " + cause.message());
}

} // namespace hitlab
