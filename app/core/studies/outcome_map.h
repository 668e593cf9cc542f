#pragma once

#include "core/run/timeline.h"
#include "core/studies/job.h"

namespace hitlab {

// A setting, or a value of the next input.
struct Axis {
    const Parameter* parameter = nullptr;
    std::optional<std::size_t> input_slot; // set for a value of the input
    std::vector<double> values;
    bool operator==(const Axis&) const = default;
};

std::vector<Axis> axes_of(const Game& game); // all that can be mapped, without values

struct Cell {
    static constexpr std::uint8_t invalid = 255; // the settings clash, so there is no outcome

    std::uint8_t outcome = invalid; // an index into the game's outcomes
    std::uint8_t right_outcome = invalid;
    bool differs = false;            // from the right rules, in anything that the player sees
    std::uint16_t failed_checks = 0; // a bit for each of the game's checks

    bool fails(std::size_t check) const { return (failed_checks >> check & 1) != 0; }
};

// The run that a map varies, and the input that it adds to that run, if any.
struct MapBase {
    Scenario scenario;
    Input next;
    bool operator==(const MapBase&) const = default;
};

// The axes and ranges that show the most of this run. Here and below, a timeline that stands at the
// scenario's end saves playing a long run again.
std::optional<MapView> suggested_view(const Scenario& scenario, const Timeline* timeline = nullptr);

// `aim` supplies the values of the next input that no axis does.
MapBase map_base(const Scenario& scenario, const Input& aim, const std::optional<MapView>& telling);

// The outcome over two axes. With an input's value on an axis, a cell is the run and then that
// input. With two settings, it is the run under those settings.
class OutcomeMap : public Job {
public:
    OutcomeMap(MapBase base, Axis x, Axis y, const Timeline* timeline = nullptr);

    const Game& game() const { return *base_.scenario.game; }
    const Axis& x() const { return x_; }
    const Axis& y() const { return y_; }
    std::span<const Cell> cells() const { return cells_; } // so far: column by column

    std::string_view outcome_name(std::uint8_t outcome) const;
    Point values_at(std::size_t index) const; // of the two axes, at one of the cells
    std::vector<Change> settings_at(std::size_t index) const;
    std::optional<Input> input_at(std::size_t index) const;

private:
    struct Side { // the run under one set of rules
        Setup setup;
        std::unique_ptr<Round> round; // after the base's inputs
    };

    void do_piece(std::size_t index) override;
    bool varies_settings() const { return !x_.input_slot || !y_.input_slot; }
    void move_to_cell(std::optional<Input>& input, std::size_t index) const;
    void replay(Side& side) const;
    Outcome outcome_of(const std::optional<Input>& input);
    Verdict judge(Side& side, const std::optional<Input>& input) const;
    std::uint8_t index_of(Outcome outcome) const;

    MapBase base_;
    Axis x_;
    Axis y_;
    std::optional<Input> input_; // that a cell adds to the run
    Side played_;
    std::optional<Side> right_;
    std::vector<Cell> cells_;
};

} // namespace hitlab
