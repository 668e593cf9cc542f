#include "core/files/files.h"

#include "core/text/size_limits.h"
#include "kit/bad_input.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <random>

namespace hitlab {
namespace {

namespace fs = std::filesystem;

std::error_code last_error()
{
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_directly(const Path& path, std::string_view bytes)
{
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file.fail() ? last_error() : std::error_code{};
}

std::error_code replace(const Path& path, std::string_view bytes)
{
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::is_other(old)) {
        return write_directly(path, bytes); // a device or a pipe must not be renamed over
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }

    std::error_code error;
    const Path real = fs::exists(old) ? fs::canonical(path, error) : path; // a link stays a link
    const Path draft = real.parent_path() / (".hitlab-" + std::to_string(std::random_device()()));
    if (!error) {
        error = write_directly(draft, bytes);
    }
    if (!error && fs::is_regular_file(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    if (!error) {
        fs::rename(draft, real, error);
    }
    fs::remove(draft, ignored);
    return error;
}

std::optional<Path> folder_in(const char* variable, const char* below)
{
    const char* value = std::getenv(variable);
    if (value == nullptr || *value == '\0') {
        return std::nullopt;
    }
    return Path(value) / below;
}

} // namespace

Path path_of(std::string_view utf8)
{
    return {std::u8string(utf8.begin(), utf8.end())};
}

std::string name_of(const Path& path)
{
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

std::string read_file(const Path& path)
{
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
