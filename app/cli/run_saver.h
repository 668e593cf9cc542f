#pragma once

#include "cli/request.h"
#include "core/programs/leftovers.h"

namespace hitlab::cli {

// Carries out --save for one run, however that run ends. It does nothing without the flag.
class RunSaver {
public:
    RunSaver(const Request& request, Games games, Scenario start);
    RunSaver(const RunSaver&) = delete;
    RunSaver& operator=(const RunSaver&) = delete;

    void begin();                 // makes a new file, so that a bad name shows before any playing
    void add(const Input& input); // a signal that ends Hitlab now saves it
    void save_if_cheap();         // before waiting for input, since a crash gives no warning
    void save_new_inputs();       // with none, an old file is left alone

    // The run is whole, so it is saved even with no new input. But one with no inputs at all
    // replaces no other file, and gives a warning instead.
    std::optional<std::string> finish();

private:
    void write();

    std::optional<Path> path_;
    Games games_;
    Scenario run_;
    std::optional<std::string> source_text_; // set if the file is the source itself
    bool has_overrides_;
    bool has_unsaved_inputs_ = false;
    bool was_written_ = false;
    std::chrono::steady_clock::time_point next_cheap_save_;
    std::optional<Leftover> at_a_signal_;
};

} // namespace hitlab::cli
