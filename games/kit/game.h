#pragma once

#include "kit/embedded_file.h"
#include "kit/round.h"

#include <any>
#include <stdexcept>

namespace hitlab {

struct Assignment; // in kit/testing/assignment.h

// A saved mystery number picks among the mistakes that may be one, so a new mistake never is.
enum class Mystery { may_be, never };

// No boundary case may expose a mistake that only rounding makes: right programs would fail it.
enum class Cause { logic, rounding };

// A mistake that beginners make. Its version of a function stands in `namespace ID` under the
// right version's name, which is how the Why panel finds the pair.
struct Mistake {
    std::string_view id;
    std::string_view title;
    std::string_view explanation;
    Example example; // a run that exposes it
    std::any rules;  // the wrong function, or a struct of functions with one of them wrong
    Mystery mystery = Mystery::may_be;
    Cause cause = Cause::logic;
};

// Everything that decides a run, apart from its inputs.
struct Setup {
    Settings settings;
    const Mistake* mistake = nullptr;
    Seed seed = 0;

    // The mistake's rules if one is on, or else the right ones.
    template <typename Rules>
    Rules rules(Rules right) const
    {
        if (mistake == nullptr) {
            return right;
        }
        if (const auto* wrong = std::any_cast<Rules>(&mistake->rules)) {
            return *wrong;
        }
        throw std::logic_error("its .rules has another type than the round gives to setup.rules()");
    }
    bool operator==(const Setup&) const = default;
};

// Lets code that knows no game make and copy its rounds. Write `.rounds = rounds_of<MyRound>`.
struct RoundMaker {
    std::unique_ptr<Round> (*start)(const Setup& setup) = nullptr;
    std::unique_ptr<Round> (*copy)(const Round& round) = nullptr;
};

template <typename GameRound>
constexpr RoundMaker rounds_of{
    [](const Setup& setup) -> std::unique_ptr<Round> { return std::make_unique<GameRound>(setup); },
    [](const Round& round) -> std::unique_ptr<Round> {
        return std::make_unique<GameRound>(static_cast<const GameRound&>(round));
    }};

// Whether a verdict can depend on earlier inputs. Maps are quicker when it cannot.
enum class Memory { whole_run, none };

enum class Deal { fixed, random }; // whether the seed changes the board

// The settings as they stand in a student's own program: a call whose numbers can be typed, and
// constants to copy.
struct SettingsAsCode {
    std::string_view function;                                                   // "window.resize"
    std::string_view argument_names;                                             // "width, height"
    std::string (*arguments)(const Settings& settings) = nullptr;                // "640, 480"
    std::vector<Change> (*changes)(std::span<const double> arguments) = nullptr; // or BadInput
    std::string_view copy_label;
    std::string (*constants)(const Settings& settings) = nullptr;
};

struct Game {
    std::string_view title;
    std::string_view window_title = title; // as the assignment asks for it
    std::string_view how_to_play;
    std::string_view task;   // the assignment in a few lines, for the first screen
    std::string_view prompt; // for an input whose values have no prompts of their own
    std::vector<Parameter> settings;
    std::vector<Action> actions;
    std::vector<Outcome> outcomes;
    std::vector<Overlay> overlays;
    std::vector<Check> checks;
    std::vector<Mistake> mistakes;
    RoundMaker rounds;
    Memory memory = Memory::whole_run;
    Deal deal = Deal::fixed;
    void (*check_together)(const Settings& settings) = nullptr; // throws BadInput if they clash
    const Assignment* assignment = nullptr; // set if students' programs can be tested
    Parameter (*fit_slider)(Parameter setting, const Settings& settings) = nullptr; // to the others
    const SettingsAsCode* as_code = nullptr;

    // The build fills these in from the game's folder.
    std::string_view id;
    std::vector<EmbeddedFile> files;    // its sources and its lesson.toml
    std::vector<EmbeddedFile> stand_in; // the files in stand_in/, which replace its library
    std::vector<EmbeddedFile> drafts;   // those in draft/
};

} // namespace hitlab
