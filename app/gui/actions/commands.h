#pragma once

// Everything that has a menu item or a key. The menus, the keyboard and Help all read this list.

#include "gui/state/workbench.h"

#include <imgui.h>

namespace hitlab::gui {

enum class Menu { file, run, view, help };
enum class Place { next, new_group };

struct Command {
    Menu menu;
    Place place;
    const char* label;
    ImGuiKeyChord keys;
    const char* keys_text;
    void (*run)(Workbench&);
    bool (*enabled)(const Workbench&) = [](const Workbench&) { return true; };
    bool (*ticked)(const Workbench&) = [](const Workbench&) { return false; };
};

std::span<const Command> commands();

void toggle_presenter(Workbench& bench);
void zoom_by(Workbench& bench, double per_cent);

} // namespace hitlab::gui
