#include "gui/panels/tabs/map_plot.h"

#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

#include <implot.h>

#include <cmath>

namespace hitlab::gui {
namespace {

bool maps_clicks(const OutcomeMap& map)
{
    return map.x().parameter->kind == Kind::pixel && map.y().parameter->kind == Kind::pixel;
}

void set_up_axis(ImAxis id, const Axis& axis, Range& view, ImPlotAxisFlags flags)
{
    const Parameter& parameter = *axis.parameter;
    const std::string title =
        std::string(parameter.label) + " (" + std::string(parameter.unit) + ")";
    const Range limits = limits_of(parameter);
    ImPlot::SetupAxis(id, title.c_str(),
                      flags | ImPlotAxisFlags_NoGridLines | ImPlotAxisFlags_Foreground);
    ImPlot::SetupAxisLinks(id, &view.from, &view.to);
    ImPlot::SetupAxisLimitsConstraints(id, limits.from, limits.to);
    ImPlot::SetupAxisZoomConstraints(id, 1e-3, limits.to - limits.from);
}

// How many columns from this one on are the same as it.
std::size_t equal_columns(std::span<const std::size_t> cells, std::size_t rows)
{
    std::size_t count = 1;
    while ((count + 1) * rows <= cells.size() &&
           std::ranges::equal(cells.first(rows), cells.subspan(count * rows, rows))) {
        ++count;
    }
    return count;
}

// One rectangle for each run of equal cells in equal columns.
void draw_cells(const MapState& state, const MapPicture& picture)
{
    const auto corner = [&state](std::size_t column, std::size_t row) {
        const auto edge = [](const MapGrid& grid, std::size_t index) {
            return (grid.first + static_cast<double>(index) - 0.5) * grid.size;
        };
        const ImVec2 pixel =
            ImPlot::PlotToPixels(edge(state.x.grid, column), edge(state.y.grid, row));
        return ImVec2(std::round(pixel.x), std::round(pixel.y));
    };
    const std::size_t rows = state.y.grid.count;
    for (std::size_t column = 0, width = 0; column * rows < picture.cells.size(); column += width) {
        const std::span<const std::size_t> rest = std::span(picture.cells).subspan(column * rows);
        const std::span<const std::size_t> cells = rest.first(std::min(rows, rest.size()));
        width = equal_columns(rest, rows);
        for (std::size_t start = 0, end = 0; start < cells.size(); start = end) {
            while (end < cells.size() && cells[end] == cells[start]) {
                ++end;
            }
            ImPlot::GetPlotDrawList()->AddRectFilled(corner(column, start),
                                                     corner(column + width, end),
                                                     picture.shades[cells[start]].colour);
        }
    }
}

void draw_marker(ImDrawList& list, ImVec2 at)
{
    list.AddCircle(at, px(6), colour(Ink::paper), 0, px(4));
    list.AddCircle(at, px(6), colour(Ink::text), 0, px(2));
}

// Where the run stands, if that is in view.
std::optional<Point> place_now(const MapState& state, const MapPicture& picture)
{
    const Box view{state.x.view.from, state.y.view.from, state.x.view.to, state.y.view.to};
    return picture.now && contains(view, *picture.now) ? picture.now : std::nullopt;
}

// Gives the cell that was clicked, if any.
std::optional<std::size_t> use_the_mouse(MapState& state, const MapPicture& picture)
{
    const ImGuiIO& io = ImGui::GetIO();
    const bool dragged = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > px(4) * px(4);
    const bool over_an_axis = ImPlot::IsAxisHovered(ImAxis_X1) || ImPlot::IsAxisHovered(ImAxis_Y1);
    if ((ImPlot::IsPlotHovered() || over_an_axis) &&
        (io.MouseWheel != 0 || (io.MouseDown[0] && dragged))) {
        state.follows_the_game = false;
    }
    const ImPlotPoint place = ImPlot::GetPlotMousePos();
    auto cell = ImPlot::IsPlotHovered() ? cell_at(state, {place.x, place.y}) : std::nullopt;
    cell = cell && *cell < picture.cells.size() ? cell : std::nullopt;
    if (cell && ImGui::BeginTooltip()) {
        ImGui::PushTextWrapPos(px(400));
        text(picture.describe(*cell));
        text("Click to try it. Drag to pan, scroll to zoom.", Ink::faint, Font::small);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
    const ImVec2 pressed_at = io.MouseClickedPos[ImGuiMouseButton_Left];
    const ImVec2 corner = ImPlot::GetPlotPos();
    const bool began_here = pressed_at.x >= corner.x && pressed_at.y >= corner.y;
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !dragged && began_here ? cell
                                                                                   : std::nullopt;
}

std::optional<std::size_t> draw_plot(MapState& state, const MapPicture& picture)
{
    const UseFont font(Font::small);
    const float height = std::clamp(ImGui::GetContentRegionAvail().y, px(130), px(720));
    // Clicks are mapped in a square, so that a circle looks like one.
    const bool is_square = maps_clicks(*state.map);
    const float side = std::min(height, ImGui::GetContentRegionAvail().x - px(22));
    if (!begin_plot(is_square ? ImVec2(side + px(22), side) : ImVec2(-1, height),
                    ImPlotFlags_None)) {
        return std::nullopt;
    }
    const bool is_screen_y = picture.y_axis == YAxis::down;
    set_up_axis(ImAxis_X1, state.map->x(), state.x.view, 0);
    set_up_axis(ImAxis_Y1, state.map->y(), state.y.view, is_screen_y ? ImPlotAxisFlags_Invert : 0);

    ImPlot::PushPlotClipRect();
    draw_cells(state, picture);
    ImPlot::PopPlotClipRect();
    if (const std::optional<Point> now = place_now(state, picture)) {
        ImPlot::PushPlotClipRect(px(9));
        draw_marker(*ImPlot::GetPlotDrawList(), ImPlot::PlotToPixels(now->x, now->y));
        ImPlot::PopPlotClipRect();
    }

    if (look().observer != nullptr) {
        const ImVec2 first = ImPlot::GetPlotPos();
        look().observer->saw_widget(
            "map", first, {first.x + ImPlot::GetPlotSize().x, first.y + ImPlot::GetPlotSize().y});
    }
    const std::optional<std::size_t> clicked = use_the_mouse(state, picture);
    ImPlot::EndPlot();
    return clicked;
}

void draw_legend(const MapState& state, const MapPicture& picture)
{
    const OutcomeMap& map = *state.map;
    std::vector<int> counts(picture.shades.size());
    for (const std::size_t shade : picture.cells) {
        ++counts[shade];
    }
    const bool cells_are_pixels =
        maps_clicks(map) && state.x.grid.size == 1 && state.y.grid.size == 1;
    const UseFont font(Font::small);
    const float side = ImGui::GetFontSize();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto entry = [&](const std::string& name) {
        ImGui::Dummy({side + px(8) + size_of(name).x, side});
        const ImVec2 corner = ImGui::GetItemRectMin();
        write_at({corner.x + side + px(4), corner.y}, name, colour(Ink::text));
        return corner;
    };
    const ImVec2 first = entry(place_now(state, picture) ? "now" : "now (out of view)");
    draw_marker(list, {first.x + side / 2, first.y + side / 2});
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (counts[index] > 0) {
            const Shade& shade = picture.shades[index];
            const std::string name =
                shade.name + (cells_are_pixels ? ": " + counted(counts[index], "pixel") : "");
            same_line_if_it_fits(side + px(8) + size_of(name).x);
            const ImVec2 corner = entry(name);
            list.AddRectFilled(corner, {corner.x + side, corner.y + side}, shade.colour, px(3));
            list.AddRect(corner, {corner.x + side, corner.y + side}, look().palette.line, px(3));
        }
    }
}

} // namespace

std::optional<std::size_t> draw_map_picture(MapState& state, const MapPicture& picture)
{
    draw_legend(state, picture);
    return draw_plot(state, picture);
}

void draw_reset_view(MapState& state)
{
    same_line_right(button_width("Reset view"));
    ImGui::BeginDisabled(state.follows_the_game);
    if (button("Reset view", state.follows_the_game ? Emphasis::plain : Emphasis::selected)) {
        state.follows_the_game = true;
    }
    ImGui::EndDisabled();
    tooltip("Back to the view that shows this game best");
}

std::string place_of(const OutcomeMap& map, std::size_t index)
{
    const Point values = map.values_at(index);
    return std::string(map.x().parameter->label) + " " + rounded(values.x, 4) + ", " +
           std::string(map.y().parameter->label) + " " + rounded(values.y, 4) + ": ";
}

} // namespace hitlab::gui
