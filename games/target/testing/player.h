#pragma once

// Fires shots in a program, and reads its world and its answers off the records.

#include "target/testing/phrasebook.h"

namespace hitlab::target {

class Player {
public:
    Player(Subject& subject, Dialogue dialogue, const Dictionary& dictionary,
           std::vector<Saying> sayings);

    const Dialogue& dialogue() const { return dialogue_; }
    Phrasebook& phrasebook() { return phrasebook_; }

    Board& board(Seed seed); // it stays where it is for as long as the player lives
    std::vector<Box> boxes_drawn(Seed seed);
    std::vector<Attempt> fire(std::span<const Aim> aims, const Board& board);
    Attempt read(const Record& record, Aim aim, const Board& board);

    bool has_measured_the_factor() const { return has_measured_the_factor_; }
    bool has_reached_a_limit() const { return first_limit_.has_value(); }
    const std::optional<Attempt>& first_limit() const { return first_limit_; }

private:
    std::span<const Event> after_aim(const Record& record) const;
    std::vector<Sentence> sentences_in(const Record& record);
    bool refuses(const Record& record, const Attempt& attempt) const;
    void measure(Board& board, std::span<const Box> boxes);
    void choose_target(Board& board, std::vector<Box> boxes);

    Subject& subject_;
    Dialogue dialogue_;
    const Dictionary& dictionary_;
    Phrasebook phrasebook_;
    std::map<Seed, Board> boards_;
    bool has_measured_the_factor_ = false;
    std::optional<Attempt> first_limit_;
};

} // namespace hitlab::target
