#pragma once

#include "support/scratch.h"

#include <doctest/doctest.h>
#include <zip.h>

#include <fstream>
#include <vector>

namespace hitlab::tests {

using NamedFiles = std::vector<std::pair<std::string, std::string>>; // with each one's bytes

// The bytes of a zip. Nothing is packed smaller, so that a test can damage one file.
inline std::string zipped(const NamedFiles& files)
{
    const Scratch scratch;
    zip_t* zip = zip_open(name_of(scratch.path("a.zip")).c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index = zip_file_add(
            zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(zip, static_cast<zip_uint64_t>(index), ZIP_CM_STORE, 0);
    }
    REQUIRE(zip_close(zip) == 0);
    std::ifstream file(scratch.path("a.zip"), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

inline void write_all(const Scratch& scratch, const NamedFiles& files)
{
    for (const auto& [name, bytes] : files) {
        std::filesystem::create_directories(scratch.path(name).parent_path());
        scratch.write(name, bytes);
    }
}

} // namespace hitlab::tests
