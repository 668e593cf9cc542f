#include "support/player.h"

#include "catalog.h"
#include "core/text/input_line.h"
#include "core/text/names.h"
#include "kit/number_text.h"

#include <cmath>
#include <ostream>

namespace hitlab::tests {
namespace {

Scenario scenario_for(const Game& game, const std::vector<Change>& settings, Seed seed)
{
    Scenario scenario = fresh_scenario(game, seed);
    scenario.setup.settings = with_changes(game, scenario.setup.settings, settings);
    for (const Mistake& mistake : game.mistakes) {
        if (&mistake == chosen_mistake) {
            scenario.setup.mistake = &mistake;
        }
    }
    return scenario;
}

} // namespace

const Mistake* chosen_mistake = nullptr;

const Game& game_named(std::string_view id)
{
    return find_named("game", id, all_games());
}

Player::Player(std::string_view game, const std::vector<Change>& settings, Seed seed)
    : scenario_(scenario_for(game_named(game), settings, seed)),
      now_(*scenario_.game, scenario_.setup)
{
}

Player& Player::play(const std::string& line, int times)
{
    for (int time = 0; time < times; ++time) {
        add_input_line(scenario_, line);
        now_.play(scenario_.inputs.back());
    }
    return *this;
}

Player& Player::click(Point at, double seconds)
{
    return play("click " + exact(at.x) + " " + exact(at.y) + " " + exact(seconds));
}

Player& Player::fire(double angle, double force)
{
    return play("fire " + exact(angle) + " " + exact(force));
}

std::string Player::outcome() const
{
    return std::string(now_.round->verdict().outcome.id);
}

std::string Player::hints() const
{
    return joined({now_.report.hints.begin(), now_.report.hints.end()});
}

double Player::field(std::string_view name) const
{
    for (const Field& each : now_.report.fields) {
        if (each.name == name) {
            return std::get<std::optional<double>>(each.value).value();
        }
    }
    throw std::out_of_range("no field " + std::string(name));
}

bool Player::passes(std::string_view check) const
{
    return now_.round->passes(find_named("check", check, scenario_.game->checks));
}

std::ostream& operator<<(std::ostream& out, const Player& player)
{
    const Scenario& run = player.scenario_;
    out << "after " << (run.inputs.empty() ? "no input" : to_text(*run.game, run.inputs.back()))
        << ": " << player.message() << ' ' << player.detail();
    for (const Reading& reading : player.now_.trace.readings()) {
        out << "\n      " << reading.site.code << "    " << exact(reading.left);
        if (!reading.comparison.empty()) {
            out << ' ' << reading.comparison << ' ' << exact(reading.right);
        }
        if (reading.result) {
            out << (*reading.result ? "    yes" : "    no");
        }
    }
    return out;
}

bool operator==(double actual, About about)
{
    return std::abs(actual - about.expected) <= about.within;
}

std::ostream& operator<<(std::ostream& out, About about)
{
    return out << exact(about.expected) << " +/- " << exact(about.within);
}

About about(double expected, double within)
{
    return {expected, within};
}

} // namespace hitlab::tests
