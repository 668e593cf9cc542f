#pragma once

// Small building blocks. All of them show their words as given, even with % or ## in them.

#include "gui/widgets/icons.h"
#include "gui/widgets/look.h"

#include <functional>
#include <span>

namespace hitlab::gui {

enum class Emphasis { plain, primary, selected, quiet };

void observe(std::string_view words);    // tells an Observer that they were written
void name_widget(std::string_view name); // tells an Observer where the last item is
ImVec2 size_of(std::string_view words);
std::string broken_at_spaces(std::string_view words, float width);                  // into lines
std::string shortened(std::string_view words, float width, Font font = Font::body); // with "..."
void write_at(ImVec2 corner, std::string_view words, ImU32 ink);
ImVec2 item_centre(); // of the last item
void write_in_item(std::string_view words, ImU32 ink);
void draw_border(ImVec2 first, ImVec2 last, ImU32 ink = look().palette.line); // just outside it

void text(std::string_view words, Ink ink = Ink::text, Font font = Font::body); // wraps
void label(std::string_view words, Ink ink = Ink::text,
           Font font = Font::body); // in line with buttons
void section(std::string_view title);
void mark(Tone tone); // a tick or a cross, before text on the same line
std::string with_system_keys(std::string_view words); // Cmd for Ctrl, where ImGui swaps them
void tooltip(std::string_view words);
void gap(double points);

// A name stands for one picture on screen at a time.
void draw_pixels(const std::string& name, const std::shared_ptr<const Pixels>& pixels, ImVec2 first,
                 ImVec2 last);

float button_width(std::string_view words);
bool button(std::string_view words, Emphasis emphasis = Emphasis::plain, float width = 0);
bool wide_button(std::string_view words, float width, bool selected); // as tall as its words need
bool icon_button(std::string_view name, Icon icon, std::string_view help, bool enabled = true);
bool tab(std::string_view words, bool selected, float padding);
// A row of tabs above a line. Gives the one that was just clicked, if any.
std::optional<std::size_t> tab_bar(std::span<const char* const> titles,
                                   std::optional<std::size_t> open);
bool disclosure(std::string_view words); // gives whether it is open
bool checkbox(std::string_view words, bool ticked);
bool row_button(std::string_view words, bool selected, float height = 0); // of a list or table

// A drop-down list. Gives the index that was just chosen, if any.
std::optional<std::size_t> choice(std::string_view name, const std::vector<std::string>& options,
                                  std::size_t current, float width);

void align_right(float width);          // the next item ends at the right edge
void same_line_right(float width);      // likewise, beside the last
void same_line_if_it_fits(float width); // or else it starts a new line

// Draws only those that are in view. All have one height, which it measures unless it is given.
void draw_rows_in_view(std::size_t count, const std::function<void(std::size_t)>& draw_row,
                       float height = -1);

constexpr ImGuiWindowFlags no_scrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// Call end_region() whatever happens in between. Tab moves through all regions as through one.
void begin_region(const char* name, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags = 0);
void end_region();

// A modal window in the middle, no larger than fits. If it is open, end it with EndPopup().
bool begin_dialog(const char* title, Point size);

// If it is open, end it with ImPlot::EndPlot(). A width of -1 takes all the room.
bool begin_plot(ImVec2 size, int flags);

// Paints a rounded background behind whatever is added while it lives.
class Card {
public:
    explicit Card(Ink tint);
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
    ~Card();
};

// Keeps the ids of what is added while it lives apart from those of its neighbours.
class IdScope {
public:
    explicit IdScope(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
    explicit IdScope(std::size_t index) { ImGui::PushID(static_cast<int>(index)); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

} // namespace hitlab::gui
