#pragma once

#include "core/files/files.h"

#include <random>

namespace hitlab::tests {

// A folder of its own, removed afterwards.
class Scratch {
public:
    Scratch() { std::filesystem::create_directories(folder_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch()
    {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    const Path& folder() const { return folder_; }
    Path path(std::string_view name) const { return folder_ / path_of(name); }

    std::string write(std::string_view name, std::string_view bytes) const
    {
        write_file(path(name), bytes);
        return name_of(path(name));
    }

    std::ptrdiff_t file_count() const
    {
        return std::distance(std::filesystem::directory_iterator(folder_), {});
    }

private:
    Path folder_ = std::filesystem::temp_directory_path() /
                   ("hitlab-test-" + std::to_string(std::random_device()()));
};

} // namespace hitlab::tests
