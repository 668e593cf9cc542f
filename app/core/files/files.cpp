#include "core/files/files.h"

#include "core/text/size_limits.h"
#include "kit/bad_input.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hitlab {
namespace {

namespace fs = std::filesystem;

std::error_code last_error()
{
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

enum class Flush { to_the_system, to_the_disk };

#ifdef _WIN32
std::FILE* open_to_write(const Path& path)
{
    return _wfopen(path.c_str(), L"wb");
}

bool flush_to_the_disk(std::FILE* file)
{
    return _commit(_fileno(file)) == 0;
}
#else
std::FILE* open_to_write(const Path& path)
{
    return std::fopen(path.c_str(), "wb");
}

bool flush_to_the_disk(std::FILE* file)
{
    return fsync(fileno(file)) == 0 || errno == EINVAL; // some file systems cannot
}
#endif

std::error_code write_directly(const Path& path, std::string_view bytes, Flush flush)
{
    errno = 0;
    std::FILE* file = open_to_write(path);
    if (file == nullptr) {
        return last_error();
    }
    const bool is_whole =
        (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size()) &&
        std::fflush(file) == 0 && (flush == Flush::to_the_system || flush_to_the_disk(file));
    const std::error_code error = is_whole ? std::error_code{} : last_error();
    return std::fclose(file) == 0 || error ? error : last_error();
}

// A link stays a link, even if its file is not there yet.
Path behind_any_links(Path path, std::error_code& error)
{
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; !error && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
        error = links < most_links ? error
                                   : std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return path;
}

// For a file with hard links, which a rename would leave with the old bytes.
void overwrite_beside_a_draft(const Path& path, std::string_view bytes, const Path& draft)
{
    if (const std::error_code error = write_directly(path, bytes, Flush::to_the_disk)) {
        throw std::runtime_error("could not save " + name_of(path) + ": " + error.message() +
                                 ". A whole copy is in " + name_of(draft));
    }
}

std::error_code replace(const Path& path, std::string_view bytes)
{
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::is_other(old)) {
        // A device or a pipe must not be renamed over.
        return write_directly(path, bytes, Flush::to_the_system);
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }

    std::error_code error;
    const Path real = behind_any_links(path, error);
    const Path draft = real.parent_path() / (".hitlab-" + std::to_string(std::random_device()()));
    if (!error) {
        error = write_directly(draft, bytes, Flush::to_the_disk);
    }
    if (!error && fs::is_regular_file(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    if (!error && fs::is_regular_file(old) && fs::hard_link_count(real, ignored) > 1) {
        overwrite_beside_a_draft(real, bytes, draft);
    } else if (!error) {
        fs::rename(draft, real, error);
    }
    fs::remove(draft, ignored);
    return error;
}

std::optional<Path> folder_in(const char* variable, const char* below)
{
    const Path folder = path_of(environment_variable(variable));
    // The XDG specification asks to pass over a relative one.
    return folder.is_absolute() ? std::optional(folder / below) : std::nullopt;
}

} // namespace

Path path_of(std::string_view utf8)
{
    std::u8string name(utf8.begin(), utf8.end());
    try {
        return {name};
    } catch (const std::system_error&) { // Windows has no names but Unicode ones, so none is found
        std::ranges::replace_if(
            name, [](char8_t byte) { return byte > 127; }, u8'?');
        return {name};
    }
}

std::string name_of(const Path& path)
{
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

std::string read_file(const Path& path)
{
    if (std::error_code ignored; fs::is_directory(path, ignored)) { // libc++ reads one as empty
        throw BadInput("it is a folder, not a file");
    }
    errno = 0;
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    for (std::string block(16'384, '\0'); file && bytes.size() <= most_file_bytes;) {
        file.read(block.data(), static_cast<std::streamsize>(block.size()));
        bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > most_file_bytes) {
        throw BadInput(too_large_a_file);
    }
    if (!file.eof()) {
        throw BadInput("cannot be read: " + last_error().message());
    }
    return bytes;
}

void write_file(const Path& path, std::string_view bytes)
{
    if (const std::error_code error = replace(path, bytes)) {
        throw std::runtime_error("could not save " + name_of(path) + ": " + error.message());
    }
}

std::string environment_variable(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::optional<Path> config_folder()
{
    if (auto chosen = folder_in("XDG_CONFIG_HOME", "hitlab")) {
        return chosen;
    }
#if defined(_WIN32)
    return folder_in("APPDATA", "hitlab");
#elif defined(__APPLE__)
    return folder_in("HOME", "Library/Application Support/hitlab");
#else
    return folder_in("HOME", ".config/hitlab");
#endif
}

} // namespace hitlab
