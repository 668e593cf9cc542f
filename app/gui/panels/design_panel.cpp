#include "gui/panels/design_panel.h"

#include "core/text/typed_number.h"
#include "gui/widgets/slider.h"
#include "gui/widgets/widgets.h"
#include "kit/bad_input.h"
#include "kit/number_text.h"

#include <algorithm>

namespace hitlab::gui {
namespace {

using Fix = std::vector<Change>;

// A value is shown in full, because a student will type it into a program.
std::string change_text(Change change)
{
    return std::string(change.id) + " " + exact_or_fraction(change.value);
}

// What does not fit on the button is written under it.
bool draw_fix(const Fix& fix, float room, bool follows_a_button)
{
    std::string on_button = "Use " + change_text(fix.front());
    std::string below;
    for (const Change change : std::span(fix).subspan(1)) {
        const std::string more = ", " + change_text(change);
        (below.empty() && button_width(on_button + more) <= room ? on_button : below) += more;
    }
    if (follows_a_button && below.empty()) {
        same_line_if_it_fits(button_width(on_button));
    }
    const bool is_chosen = button(on_button, Emphasis::selected);
    if (!below.empty()) {
        text("with" + below.substr(1), Ink::faint, Font::small);
    }
    return is_chosen;
}

// Several checks often fail for one reason, and then their fixes are offered once.
void draw_advice(const Advice& advice, std::vector<std::string>& offered,
                 std::optional<Fix>& chosen)
{
    ImGui::Indent();
    text(advice.reason, Ink::faint, Font::small);
    const float room = ImGui::GetContentRegionAvail().x;
    bool follows_a_button = false;
    for (const Fix& fix : advice.fixes) {
        std::string words;
        for (const Change change : fix) {
            words += change_text(change) + ",";
        }
        if (!fix.empty() && std::find(offered.begin(), offered.end(), words) == offered.end()) {
            offered.push_back(words);
            chosen = draw_fix(fix, room, follows_a_button) ? fix : chosen;
            follows_a_button = button_width("Use " + words) <= room;
        }
    }
    ImGui::Unindent();
}

void use_arguments(Workbench& bench, const SettingsAsCode& code, const std::string& typed)
{
    try {
        const std::vector<double> numbers = parse_arguments(typed);
        const auto needed =
            std::count(code.argument_names.begin(), code.argument_names.end(), ',') + 1;
        if (std::ssize(numbers) != needed) {
            throw BadInput("it takes " + counted(static_cast<double>(needed), "number") +
                           " with commas between them: " + std::string(code.argument_names));
        }
        const std::vector<Change> changes = code.changes(numbers);
        bench.notice.reset(); // it may be about an earlier try
        bench.change(changes);
    } catch (const BadInput& error) {
        bench.tell(std::string(code.function) + " is unchanged: " + error.what() + ".", Tone::bad);
    }
}

} // namespace

void draw_checks(Workbench& bench)
{
    if (bench.game().checks.empty()) {
        return;
    }
    section("Checks");
    const View view = bench.view();
    const std::vector<CheckResult> results = view.checks();
    if (results.empty()) {
        text("Predict first. They would give the answer away.", Ink::faint);
    }
    if (const std::optional<Fix> fix = draw_checklist(results, view.cautions())) {
        bench.change(*fix);
    }
}

std::optional<Fix> draw_checklist(std::span<const CheckResult> results,
                                  std::span<const Advice> cautions)
{
    std::vector<std::string> offered;
    std::optional<Fix> chosen;
    for (const auto& [check, passes, advice] : results) {
        const IdScope id(check.id);
        mark(passes ? Tone::good : Tone::bad);
        text(check.title, passes ? Ink::text : Ink::bad);
        if (passes) {
            tooltip(advice.reason);
        } else {
            draw_advice(advice, offered, chosen);
        }
    }
    for (const Advice& caution : cautions) {
        const IdScope id(caution.reason);
        text("Caution for your own program", Ink::measure, Font::strong);
        draw_advice(caution, offered, chosen);
    }
    return chosen;
}

void draw_settings_as_code(Workbench& bench)
{
    const SettingsAsCode* code = bench.game().as_code;
    if (code == nullptr) {
        return;
    }
    const IdScope id(code->function);
    const Settings settings = bench.view().settings();
    const std::string call = std::string(code->function) + "(" + code->arguments(settings) + ")";
    if (const auto typed = text_field("call", call, ImGui::GetContentRegionAvail().x)) {
        use_arguments(bench, *code, *typed);
    }
    tooltip("Type your own numbers, or paste the call from your program.");

    label(code->argument_names, Ink::faint, Font::small);
    same_line_right(button_width(code->copy_label));
    if (button(code->copy_label, Emphasis::quiet)) {
        ImGui::SetClipboardText(code->constants(settings).c_str());
        bench.tell("Copied the settings as constants.");
    }
    tooltip("Copies these settings as named constants");
}

} // namespace hitlab::gui
