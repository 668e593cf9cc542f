// A class as a wall of its pictures, grouped by fault.

#include "core/model/marks.h"
#include "core/pictures/pixels.h"
#include "gui/actions/assignment_actions.h"
#include "gui/panels/classes/classes.h"
#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr Range card_sides{148, 240};
constexpr double between_cards = 12;
constexpr double between_groups = 40;
constexpr std::size_t rows_at_first = 2; // of a group, so that the next is not far away
constexpr std::size_t most_letters_on_a_card = 300;
constexpr std::size_t most_warnings_shown = 3;

// A small class gets larger cards. A hand-in may have several, and headings take room too.
float card_side_for(std::size_t hand_ins)
{
    constexpr double cards_of_room_for_each = 3.5;
    const Point window = window_in_points();
    const double side = std::sqrt(window.x * window.y /
                                  (cards_of_room_for_each * static_cast<double>(hand_ins + 1)));
    return px(std::clamp(std::floor(side), card_sides.from, card_sides.to));
}

class WallDrawer {
public:
    explicit WallDrawer(Workbench& bench)
        : open_(*bench.open_class()), shows_names_(bench.mode != Mode::presenter),
          side_(card_side_for(open_.wall.download()->hand_ins.size())),
          earlier_pictures_(std::exchange(open_.pictures, {}))
    {
    }

    // Small groups share a row.
    void draw(const WallGroup& group, bool is_the_first)
    {
        const IdScope id(group.title);
        const float step = side_ + px(between_cards);
        const auto in_a_row = static_cast<std::size_t>(
            std::max(1.0F, (ImGui::GetContentRegionAvail().x + px(between_cards)) / step));
        if (!is_the_first) {
            const UseFont font(Font::heading);
            ImGui::SameLine(0, px(between_groups));
            if (ImGui::GetContentRegionAvail().x <
                std::max(size_of(group.title).x + px(40),
                         step * static_cast<float>(group.cards.size()))) {
                ImGui::NewLine();
            }
        }
        ImGui::BeginGroup();
        const std::size_t shown = draw_heading(group, rows_at_first * in_a_row);
        for (std::size_t index = 0; index < shown; ++index) {
            if (index % in_a_row > 0) {
                ImGui::SameLine(0, px(between_cards));
            }
            draw_card(group.cards[index]);
        }
        ImGui::EndGroup();
    }

    std::optional<WallCard> clicked;

private:
    // Gives how many cards to show.
    std::size_t draw_heading(const WallGroup& group, std::size_t at_first)
    {
        constexpr std::array inks{Ink::good, Ink::bad, Ink::measure};
        const std::string count = std::to_string(group.cards.size());
        label(count, inks.at(static_cast<std::size_t>(group.status)), Font::heading);
        ImGui::SameLine();
        label(group.title, Ink::text, Font::heading);
        const bool is_unfolded = open_.unfolded.contains(group.title);
        if (group.cards.size() > at_first) {
            ImGui::SameLine();
            if (button(is_unfolded ? "Show fewer" : "Show all " + count, Emphasis::quiet) &&
                open_.unfolded.erase(group.title) == 0) {
                open_.unfolded.insert(group.title);
            }
        }
        return is_unfolded ? group.cards.size() : std::min(group.cards.size(), at_first);
    }

    void draw_card(const WallCard& card)
    {
        const IdScope id(card.hand_in);
        const ImVec2 first = ImGui::GetCursorScreenPos();
        const ImVec2 last{first.x + side_, first.y + side_};
        if (ImGui::InvisibleButton("card", {side_, side_ + px(shows_names_ ? 22 : 4)},
                                   ImGuiButtonFlags_EnableNav) &&
            !card.file.empty()) {
            clicked = card;
        }
        name_widget("card " + std::to_string(card.hand_in) + " " + std::string(card.test));
        if (!ImGui::IsItemVisible()) {
            return;
        }
        const bool is_lit = ImGui::IsItemHovered() && !card.file.empty();
        card.picture.empty() ? draw_words(card, first, last) : draw_picture(card, first, last);
        ImGui::GetWindowDrawList()->AddRect(first, last,
                                            is_lit ? colour(Ink::accent) : look().palette.line, 0,
                                            0, px(is_lit ? 2 : 1));
        if (shows_names_) {
            const HandIn& hand_in = open_.wall.download()->hand_ins[card.hand_in];
            const std::string name =
                hand_in.told_apart(joined({hand_in.students.begin(), hand_in.students.end()}));
            tooltip(name + (card.file.empty() ? "" : ": " + card.file) + "\n" + card.reason);
            const UseFont font(Font::small);
            write_at({first.x, last.y + px(2)}, shortened(name, side_, Font::small),
                     colour(Ink::text));
        }
    }

    void draw_words(const WallCard& card, ImVec2 first, ImVec2 last) const
    {
        const UseFont font(Font::small);
        const float padding = px(7);
        ImGui::GetWindowDrawList()->AddRectFilled(first, last, look().palette.well);
        std::string words = card.words;
        if (words.size() > most_letters_on_a_card) {
            words = words.substr(0, std::min(words.rfind(' ', most_letters_on_a_card),
                                             most_letters_on_a_card)) +
                    " ...";
        }
        words = broken_at_spaces(printable_lines(words), side_ - 2 * padding);
        while (size_of(words).y > side_ - 2 * padding && words.find('\n') != std::string::npos) {
            words.erase(words.rfind('\n'));
            words.replace(std::min(words.find_last_of(" \n") + 1, words.size()), std::string::npos,
                          "...");
        }
        ImGui::PushClipRect(first, {last.x - padding, last.y}, true);
        write_at({first.x + padding, first.y + padding}, words, colour(Ink::text));
        ImGui::PopClipRect();
    }

    // A texture is named by its place on screen, so there are only as many as fit there.
    void draw_picture(const WallCard& card, ImVec2 first, ImVec2 last)
    {
        const OpenClass::CardId id{card.hand_in, card.test};
        const auto pixels =
            earlier_pictures_.contains(id)
                ? earlier_pictures_.at(id)
                : std::make_shared<const Pixels>(read_picture(card.picture).value());
        open_.pictures[id] = pixels;
        draw_pixels("card " + std::to_string(open_.pictures.size()), pixels, first, last);
    }

    OpenClass& open_;
    bool shows_names_;
    float side_; // of a card
    std::map<OpenClass::CardId, std::shared_ptr<const Pixels>> earlier_pictures_;
};

void draw_wall_heading(Workbench& bench)
{
    const OpenClass& open = *bench.open_class();
    const ClassWall& wall = open.wall;
    const bool presenting = bench.mode == Mode::presenter;
    const std::size_t all = wall.download()->hand_ins.size();
    const std::string title = wall.assignment() ? std::string(wall.assignment()->game().title)
                              : presenting      ? "The class"
                                                : open.name;
    label(shortened(title, ImGui::GetContentRegionAvail().x / 3, Font::title), Ink::text,
          Font::title);
    ImGui::SameLine(0, px(16));
    label(wall.tested() < all
              ? "Tested " + std::to_string(wall.tested()) + " of " + std::to_string(all) + "..."
              : wall.summary().counts(),
          Ink::faint);
    const bool has_marks = std::ranges::any_of(wall.groups(), [](const WallGroup& group) {
        return group.cards.front().test == draws_test.id;
    });
    const std::string key = has_marks ? key_to_both_marks : "";
    if (presenting) {
        text(key, Ink::faint, Font::small);
        return;
    }
    same_line_right(button_width("Choose an assignment file..."));
    if (button("Choose an assignment file...", Emphasis::quiet)) {
        ask_for_an_assignment(bench);
    }
    text(std::string(wall.assignment()
                         ? ""
                         : "Each program is tested for the game whose library it imports. ") +
             "Click a picture to open its program. Present hides the names. " + key,
         Ink::faint, Font::small);
    const std::vector<std::string>& warnings = wall.download()->warnings;
    for (const std::string& warning :
         std::span(warnings).first(std::min(warnings.size(), most_warnings_shown))) {
        text(warning, Ink::measure, Font::small);
    }
}

} // namespace

void draw_wall(Workbench& bench)
{
    begin_region("class", ImGui::GetContentRegionAvail(), {px(20), px(10)},
                 ImGuiWindowFlags_NoScrollbar);
    draw_wall_heading(bench);
    ImGui::Separator();
    WallDrawer drawer(bench);
    draw_above_the_notice(bench, "wall", [&] {
        const std::vector<WallGroup>& groups = bench.open_class()->wall.groups();
        if (!ImGui::GetIO().WantTextInput) { // a clicker has only these two keys
            const int pages = (ImGui::IsKeyPressed(ImGuiKey_PageDown) ? 1 : 0) -
                              (ImGui::IsKeyPressed(ImGuiKey_PageUp) ? 1 : 0);
            if (pages != 0) {
                ImGui::SetScrollY(ImGui::GetScrollY() +
                                  static_cast<float>(pages) *
                                      (ImGui::GetWindowHeight() - px(card_sides.from)));
            }
        }
        for (const WallGroup& group : groups) {
            drawer.draw(group, &group == groups.data());
        }
    });
    end_region();
    if (drawer.clicked) {
        bench.attempt([&] { bench.open_card(*drawer.clicked); });
    }
}

} // namespace hitlab::gui
