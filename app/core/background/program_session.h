#pragma once

#include "core/background/file_watch.h"
#include "core/background/idle_numbers.h"
#include "core/background/live_play.h"
#include "core/background/program_causes.h"
#include "core/background/program_tests.h"
#include "core/source/number_edits.h"
#include "core/source/number_scale.h"
#include "core/text/chance.h"

namespace hitlab {

// A student's program that is open in the window. A person plays it, each save plays it again, and
// if it has an assignment, that tests it and reviews the play.
class ProgramSession {
public:
    ProgramSession(Program program, Demands demands, Games games, const Wake& wake);

    // Call the first before each frame, and the second after it.
    void advance_to(double now);
    void start_what_is_wanted();

    const Program& program() const { return program_; }
    std::string name() const;
    const SourceCode& source() const { return *source_; } // with its changed numbers
    void read_again();                                    // as after a save
    bool is_deleted() const { return watch_ && watch_->is_gone(); }
    const std::string& trouble_reading() const { return trouble_reading_; }

    // On a projector, name() and source() give nothing of the file's name or its comments.
    void set_anonymous(bool is_anonymous);
    bool is_anonymous() const { return is_anonymous_; }
    std::string as_shown(const std::string& source) const;

    // The play follows each change of a number, and the tests follow when the drag ends.
    const NumberEdits& numbers() const { return numbers_; }
    NumberScale scale_of(std::size_t index) const; // it holds still during a drag
    void change_number(std::size_t index, double value);
    void change_numbers(const ChangedNumbers& changed);
    void forget_number(std::size_t index) { numbers_.forget(index); }
    void change_settings(std::span<const Change> settings, Fitting fitting); // of its assignment
    void end_drag();
    bool is_dragging() const { return is_dragging_; }
    void take_step(HistoryStep step); // once the file holds the source that it leads to

    const Game* assignment() const { return tests.assignment(); }
    void choose_assignment(const ChosenAssignment& chosen, Assigned assigned); // or none
    bool is_played_live() const; // or else its tester plays it, and draws all of it

    Seed seed() const { return seed_; }
    bool depends_on_the_seed() const;
    void restart(Seed seed);
    void give(PlayerInput input);
    bool has_been_played_by_hand() const { return has_been_played_by_hand_; }

    // With an assignment, the game's own moves play it too. They wait until the tests are done.
    void play(std::vector<Input> moves, Seed seed);
    void play_one_more(const Input& move);
    // None if a person has played it by hand.
    const std::optional<std::vector<Input>>& moves() const { return moves_; }
    const std::optional<Review>& review() const { return review_; }
    bool is_reviewed() const; // the review is of the play as it stands
    void settle(const Saying& saying);

    // A red's proved change is played on a copy of the program, with that red's inputs. The copy
    // gets no review, and a save or a drag brings the program itself back.
    void look_for_causes(); // once the tests are done
    void show_the_change(const TestResult& red);
    void show_the_program_itself();
    std::string_view shown_change() const { return shown_change_; } // its test's id, if any

    Input aim; // what the game's sliders are set to
    LivePlay live;
    ProgramTests tests;
    ProgramCauses causes;
    IdleNumbers idle_numbers;

private:
    struct PlayVersion {
        std::uint64_t revision = 0; // of the playback
        bool is_at_rest = false;
        bool operator==(const PlayVersion&) const = default;
    };

    void take_version();
    void show_source(std::string source);
    void take_the_numbers();
    void follow_the_assignment();
    LiveScript script() const;
    void test_the_new_numbers();
    void ask_the_tester();
    void ask_for_the_script();
    void ask_for_a_showing();
    void ask_for_a_review();
    void take_review(const Review& review);

    Program program_;
    Games games_;
    NumberEdits numbers_;
    bool is_dragging_ = false;
    bool is_untraced_ = false; // for the length of a drag
    bool are_tests_due_ = false;
    bool are_numbers_untried_ = true; // by idle_numbers
    bool is_anonymous_ = false;
    std::string shown_source_; // with its comments
    std::unique_ptr<const SourceCode> source_;
    Chance chance_ = Chance::is_unused;
    std::string trouble_reading_;
    const Game* followed_ = nullptr; // the assignment that the play was started for
    Seed seed_ = 1;
    bool has_been_played_by_hand_ = false;

    std::optional<std::vector<Input>> moves_;
    bool are_moves_unplayed_ = false;
    std::string_view shown_change_;
    std::optional<Review> review_;
    ChangedNumbers reviewed_numbers_;
    std::optional<PlayVersion> reviewed_;

    std::optional<FileWatch> watch_;
};

} // namespace hitlab
