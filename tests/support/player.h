#pragma once

#include "core/run/replay.h"

#include <iosfwd>

namespace hitlab::tests {

// The mistake that the assignment tests are run against, set by --mistake.
extern const Mistake* chosen_mistake;

const Game& game_named(std::string_view id);

// Plays a game by typed inputs. Write INFO(player) in a test, and any failure also shows the last
// input and every value that the rules compared.
class Player {
public:
    explicit Player(std::string_view game, const std::vector<Change>& settings = {}, Seed seed = 1);

    Player& play(const std::string& line, int times = 1);
    Player& click(Point at, double seconds = 0);
    Player& fire(double angle, double force);

    std::string outcome() const;
    const std::string& message() const { return now_.report.message; }
    const std::string& detail() const { return now_.report.detail; }
    std::string hints() const; // joined with ", "
    double field(std::string_view name) const;
    const std::vector<std::vector<double>>& board() const { return now_.report.board.rows; }
    bool passes(std::string_view check) const;
    const Round& round() const { return *now_.round; }

    friend std::ostream& operator<<(std::ostream& out, const Player& player);

private:
    Scenario scenario_;
    Moment now_;
};

// For CHECK(x == about(1.464)): equal to three decimals, or as closely as is given.
struct About {
    double expected;
    double within;

    friend bool operator==(double actual, About about);
    friend std::ostream& operator<<(std::ostream& out, About about);
};

About about(double expected, double within = 0.0005);

} // namespace hitlab::tests
