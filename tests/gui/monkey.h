#pragma once

#include "gui/driver.h"
#include "support/scratch.h"

namespace hitlab::tests {

struct SlowestFrame {
    double milliseconds = 0;
    std::string on_screen;
};

// Uses the whole workbench at random. It writes only in a folder of its own, and the only programs
// that it runs are the games' drafts.
class Monkey {
    Scratch scratch_; // first, so that it outlasts the workbench's last save

public:
    explicit Monkey(unsigned long seed);

    void keep_to_a_class(); // its wall, its programs and their assignment, in place of the games
    void act();

    Driver app{"game='target'\nseed=1"};
    SlowestFrame slowest;

private:
    template <typename Item>
    const Item& any_of(const std::vector<Item>& items)
    {
        return items[static_cast<std::size_t>(random_.below(static_cast<int>(items.size())))];
    }

    float number(double from, double to);
    ImVec2 anywhere();
    ImVec2 any_widget();

    void use_the_mouse_or_the_keys();
    void set_an_extreme();
    void answer_the_question();
    void begin_a_spell();
    void begin_a_spell_with_the_class();
    void start_afresh();
    void confine_the_file_dialog();
    void draw_a_frame();

    Random random_;
    unsigned long events_ = 0;
    bool has_a_class_ = false;
    bool may_run_programs_ = false;
    bool is_confined_ = false;
};

} // namespace hitlab::tests
