// Drives the whole workbench at random. HITLAB_MONKEY_EVENTS and HITLAB_MONKEY_SEED change the run.
// The seed fixes the events, but new boards and how far a map gets in a frame still vary.

#include "catalog.h"
#include "gui/driver.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>
#include <set>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::vector<std::string> nonsense{
    "nan",  "1e999", "-1e308", "1000",         "0", "0.1", "9,5", "1,000",
    "%s%n", "##",    "",       "\u00E9\u4E2D", "7", "-",   "240", std::string(300, '9')};
const std::vector<ImGuiKey> keys{
    ImGuiKey_Enter,     ImGuiKey_Space,     ImGuiKey_Escape,     ImGuiKey_Tab,
    ImGuiKey_Backspace, ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow,
    ImGuiKey_DownArrow, ImGuiKey_PageUp,    ImGuiKey_PageDown,   ImGuiKey_Home,
    ImGuiKey_End,       ImGuiKey_Comma,     ImGuiKey_Period,     ImGuiKey_F,
    ImGuiKey_F1,        ImGuiKey_F5,        ImGuiKey_Escape};
const std::vector<ImGuiKey> with_ctrl{
    ImGuiKey_Z,     ImGuiKey_Z,     ImGuiKey_Y,     ImGuiKey_R, ImGuiKey_N, ImGuiKey_C, ImGuiKey_V,
    ImGuiKey_1,     ImGuiKey_2,     ImGuiKey_3,     ImGuiKey_D, ImGuiKey_G, ImGuiKey_P, ImGuiKey_0,
    ImGuiKey_Equal, ImGuiKey_Minus, ImGuiKey_Enter, ImGuiKey_S, ImGuiKey_O};

unsigned long from_environment(const char* name, unsigned long otherwise)
{
    const char* value = std::getenv(name);
    return value != nullptr ? std::strtoul(value, nullptr, 10) : otherwise;
}

class Monkey {
public:
    explicit Monkey(unsigned long seed) : random_(seed) {}

    void act()
    {
        ImGuiIO& io = ImGui::GetIO();
        const int roll = random_.below(100);
        if (roll < 40) {
            Driver::queue_click(any_widget());
        } else if (roll < 52) {
            const ImVec2 place = random_.below(2) == 0 ? any_widget() : anywhere();
            io.AddMousePosEvent(place.x, place.y);
        } else if (roll < 60) {
            io.AddMouseButtonEvent(random_.below(8) == 0 ? random_.below(3) : 0,
                                   random_.below(2) == 0);
        } else if (roll < 64) {
            io.AddMouseWheelEvent(0, static_cast<float>(random_.between(-20, 20)));
        } else if (roll < 80) {
            Driver::queue_press(any_of(keys));
        } else if (roll < 88) {
            Driver::queue_press(any_of(with_ctrl), ImGuiMod_Ctrl);
        } else if (roll < 95) {
            io.AddInputCharactersUTF8(any_of(nonsense).c_str());
            Driver::queue_press(ImGuiKey_Enter);
        } else if (roll < 98) {
            set_an_extreme();
        } else {
            const bool usual = random_.below(3) > 0;
            io.DisplaySize = {usual ? 1280 : number(1, 2600), usual ? 720 : number(1, 1500)};
        }
        for (int frames = 0; frames < 2; ++frames) {
            keep_files_in_the_scratch_folder();
            app.frame(random_.below(10) == 0 ? 1 : 0.02);
        }
    }

    Driver app{"game='target'\nseed=1"};

private:
    template <typename Item>
    const Item& any_of(const std::vector<Item>& items)
    {
        return items[static_cast<std::size_t>(random_.below(static_cast<int>(items.size())))];
    }

    float number(double from, double to)
    {
        return std::floor(static_cast<float>(random_.decimal(from, to)));
    }

    ImVec2 anywhere()
    {
        const ImVec2 size = ImGui::GetIO().DisplaySize;
        return {number(-50, size.x + 50), number(-50, size.y + 50)};
    }

    ImVec2 any_widget()
    {
        const auto chosen =
            std::next(app.widgets.begin(), random_.below(static_cast<int>(app.widgets.size())));
        const float across = number(0, 100) / 100;
        return app.widgets.empty() ? anywhere() : chosen->second.at(across, number(0, 100) / 100);
    }

    void set_an_extreme()
    {
        const Parameter& setting = any_of(app.bench.game().settings);
        const double value = random_.below(2) == 0 ? setting.limits.from : setting.limits.to;
        app.bench.change(std::array{Change{setting.id, value}});
    }

    // Whatever folder the monkey browses to, it reads and writes only its own.
    void keep_files_in_the_scratch_folder()
    {
        std::optional<gui::FileDialog>& dialog = app.bench.dialogs.file;
        app.bench.dialogs.folder = scratch_.folder();
        if (dialog && !std::exchange(is_confined_, true)) {
            dialog->use = [use = dialog->use, this](const Path& path) {
                use(scratch_.folder() / path.filename());
            };
        }
        is_confined_ = dialog.has_value();
    }

    Random random_;
    Scratch scratch_;
    bool is_confined_ = false;
};

} // namespace

TEST_CASE("monkey: random use never breaks the workbench" * doctest::test_suite("gui"))
{
    const unsigned long events = from_environment("HITLAB_MONKEY_EVENTS", 2000);
    Monkey monkey(from_environment("HITLAB_MONKEY_SEED", 1));
    std::set<std::string> widgets_seen;
    for (unsigned long event = 0; event < events; ++event) {
        CAPTURE(event);
        monkey.act();
        for (const auto& widget : monkey.app.widgets) {
            widgets_seen.insert(widget.first);
        }
        if (event % 100 == 0) { // whatever state it has reached can be saved and opened again
            const Scenario run = monkey.app.bench.timeline().whole_scenario();
            REQUIRE(parse_document(to_toml(run), all_games()).at(0).scenario == run);
        }
    }
    CHECK(widgets_seen.size() > 100);
}
