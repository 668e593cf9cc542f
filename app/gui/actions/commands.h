#pragma once

// Everything that has a menu item or a key. The menus, the keyboard and Help all read this list.

#include "gui/state/workbench.h"

#include <imgui.h>

namespace hitlab::gui {

enum class Menu { file, run, view, help };
enum class Grouping { next, new_group };

enum class For { all, game, program, game_or_home }; // the pages that have it

constexpr ImGuiKeyChord ctrl(ImGuiKey key)
{
    return static_cast<int>(ImGuiMod_Ctrl) | static_cast<int>(key);
}

struct Command {
    Menu menu;
    Grouping grouping;
    For pages;
    const char* label;
    std::vector<ImGuiKeyChord> keys; // any of them runs it
    const char* keys_text;           // the first, in words
    void (*run)(Workbench&);
    bool (*enabled)(const Workbench&) = [](const Workbench&) { return true; };
    bool (*ticked)(const Workbench&) = [](const Workbench&) { return false; };

    bool is_for(Page page) const;
};

std::span<const Command> commands();

void toggle_presenter(Workbench& bench);

} // namespace hitlab::gui
