#include "gui/state/preferences.h"

#include "core/text/typed_number.h"
#include "kit/bad_input.h"
#include "kit/embedded_file.h"
#include "kit/number_text.h"

#include <algorithm>

namespace hitlab {
std::vector<EmbeddedFile> layout_files(); // the build writes it, from imgui.ini
} // namespace hitlab

namespace hitlab::gui {
namespace {

std::string_view text_in(std::string_view ini, const std::string& key)
{
    const std::size_t found = ini.find("\n" + key + "=");
    if (found == std::string_view::npos) {
        return "";
    }
    const std::string_view rest = ini.substr(found + key.size() + 2);
    return rest.substr(0, rest.find_first_of("\r\n"));
}

std::string word_for(std::optional<Language> language)
{
    if (!language) {
        return "assignment";
    }
    return *language == Language::python ? "python" : "cpp";
}

std::optional<Language> language_in(std::string_view ini, std::optional<Language> fallback)
{
    for (const Language language : {Language::python, Language::cpp}) {
        if (text_in(ini, "WhyLanguage") == word_for(language)) {
            return language;
        }
    }
    return fallback;
}

double value_in(std::string_view ini, const std::string& key, double fallback, Range limits)
{
    try {
        const double value = parse_number(text_in(ini, key));
        return std::clamp(value, limits.from, limits.to);
    } catch (const BadInput&) {
        return fallback;
    }
}

} // namespace

Preferences default_preferences()
{
    return parse_preferences(layout_files().front().bytes, {});
}

Preferences parse_preferences(std::string_view ini, Preferences defaults)
{
    const bool is_dark = value_in(ini, "Dark", defaults.theme == Theme::dark ? 1 : 0, {0, 1}) == 1;
    return {{value_in(ini, "Width", defaults.window_size.x, {800, 8000}),
             value_in(ini, "Height", defaults.window_size.y, {600, 8000})},
            value_in(ini, "ControlsWidth", defaults.controls_width, controls_width_limits),
            value_in(ini, "Zoom", defaults.zoom, zoom_limits),
            is_dark ? Theme::dark : Theme::light,
            language_in(ini, defaults.why_language)};
}

std::string to_ini(const Preferences& preferences)
{
    return "[Hitlab][Layout]\nWidth=" + rounded(preferences.window_size.x, 0) +
           "\nHeight=" + rounded(preferences.window_size.y, 0) +
           "\nControlsWidth=" + rounded(preferences.controls_width, 0) +
           "\nZoom=" + rounded(preferences.zoom, 0) +
           "\nWhyLanguage=" + word_for(preferences.why_language) +
           "\nDark=" + (preferences.theme == Theme::dark ? "1\n" : "0\n");
}

} // namespace hitlab::gui
