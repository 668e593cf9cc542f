#pragma once

#include "core/files/handout.h"
#include "core/files/recent_file.h"
#include "gui/state/dialogs.h"
#include "gui/state/echo.h"
#include "gui/state/open_class.h"
#include "gui/state/open_program.h"
#include "gui/state/preferences.h"
#include "gui/state/waiting_assignment.h"

namespace hitlab::gui {

enum class Page { home, game, assignment, wall, program };

struct Notice {
    std::string text;
    Tone tone = Tone::neutral;
    double until = 0;
};

// The runs that were kept when Hitlab was last open.
struct LastRuns {
    std::vector<Scenario> runs;
    bool on_offer = false;
};

// What the workbench asks of the window round it.
struct WindowRequests {
    bool default_size = false;
    bool quit = false;
};

// The window's state: a session for each game, perhaps a student's program, and whatever belongs
// to none of them. A game's panels draw view(), and call this or the session.
class Workbench {
public:
    explicit Workbench(
        const Opening& opening, Wake wake = [] {}, std::map<std::string, LessonProgress> kept = {},
        RecentPrograms opened_lately = {});
    Workbench(const Workbench&) = delete; // the sessions call back into it
    Workbench& operator=(const Workbench&) = delete;

    Games games() const { return games_; }
    std::span<const GameSession> sessions() const { return sessions_; }
    Page page() const { return page_; }
    void turn_to(Page page);
    void turn_to_button(std::size_t index); // of the top bar: home, each game, the open pages
    std::vector<Page> open_pages() const;
    void switch_to(const Game& game);

    // Of the game that is on screen, or was last.
    GameSession& session() { return sessions_[current_]; }
    const GameSession& session() const { return sessions_[current_]; }
    PanelState& panels() { return panels_[current_]; }
    const PanelState& panels() const { return panels_[current_]; }
    const Game& game() const { return session().game(); }
    const Timeline& timeline() const { return session().timeline(); }
    View view() const { return session().view(); }

    // Time. The window sleeps until the earliest moment that anything has asked to be woken at.
    void begin_frame(double seconds);
    void end_frame();
    double now() const { return now_; }
    void wake_at(double seconds) { wake_at_ = std::min(wake_at_, seconds); }
    double next_wake() const { return wake_at_; }
    // For screenshots and tests, as the window never waits. Gives false if no worker is busy.
    bool wait_for_a_worker();
    void finish_work_on_files();

    // As the session's, but a refusal becomes a notice.
    void play(Input input);
    void change(std::span<const Change> changes);

    // Tells the player if `replace` takes settings of their own away.
    void replace_run(const std::function<void()>& replace);

    // A student's program, in programs.cpp.
    OpenProgram* program() const { return program_.get(); } // if one is open
    void open_program(Program program, Demands demands = {});
    void close_program();
    int programs_opened() const { return programs_opened_; }
    void play_the_program(const Input& move); // of its assignment
    // For the open program. The choice, even of none, is remembered for its file.
    void choose_assignment(const ChosenAssignment& chosen, Assigned assigned = Assigned::by_choice);

    // An assignment file and a class, in assignments.cpp. The file applies to the class on screen,
    // or to the open program, or else it waits for the next one.
    void open_assignment(const SharedAssignment& assignment);
    void show_assignment(const SharedAssignment& assignment); // it waits in any case
    WaitingAssignment* waiting_assignment() const { return waiting_.get(); }
    bool can_test_the_program_for(const SharedAssignment& assignment) const;
    bool can_close_an_assignment() const;
    void close_assignment(); // the one that waits, or else the program's
    OpenClass* open_class() const { return class_.get(); } // if one is open
    void open_class(std::string name, std::shared_ptr<const Download> download,
                    SharedAssignment assignment);
    void close_class();
    void open_card(const WallCard& card);

    // These may switch to another game.
    void load(const Scenario& scenario);
    void open(Document document, std::optional<std::size_t> step = {}); // or where it was left

    // Lessons, in lessons.cpp. A class in front of a presenter always meets a fresh one.
    bool is_answering() const { return mode == Mode::workbench; }
    std::size_t kept_step(const std::string& lesson) const; // where the student left it
    void go_to_step(std::size_t step);
    void answer(std::string words);
    const GivenAnswer* given_answer(); // to this step's question, if there is one
    void page_forward();               // reveals what is held, or else goes on
    void page_back();
    void start_lesson_again();
    void end_lesson();

    // A pointer that has not moved since the last verdict would only distract from it.
    std::optional<Point> pointer_if_moved() const;

    // Runs a task that may be slow, such as reading a file, on another thread. The task must not
    // touch the workbench, but the work that it returns may. Gives true if both ended within this
    // call, which then also throws what they threw.
    bool work_on_files(std::function<Worker::Work()> task);

    void tell(std::string text, Tone tone = Tone::neutral);
    bool attempt(const std::function<void()>& action); // turns a failure into a notice
    void start_echo(std::ostream& out);

    Preferences preferences = default_preferences();
    Mode mode;
    bool is_blanked = false;                        // by a presenter, until the next key or click
    std::map<std::string, LessonProgress> progress; // by each lesson's origin
    std::optional<Panel> panel = Panel::why;
    bool predict_first = false;
    std::optional<Notice> notice;
    LastRuns last_runs;
    RecentPrograms recent;
    Dialogs dialogs;
    std::optional<Handout> handout; // while it is being made
    WindowRequests requests;
    FrameNotes frame;
    // How long a frame waits for work on files. With none, that is done on the spot.
    std::optional<std::chrono::milliseconds> longest_wait_for_files;
    bool looks_for_causes = true;                // of a program's reds, which takes some seconds
    std::chrono::microseconds job_slice{12'000}; // of each frame, for a map or trials

private:
    std::string apply_any_assignment_file(Program& program);
    void remember_the_assignment(const Program& program);
    void destroy_in_the_background(std::shared_ptr<void> thing); // that can take a while
    void begin_step(const LessonPlace& place);
    void reload_lesson_if_saved();
    void follow_the_saved_lesson(const std::shared_ptr<const Document>& lesson);

    Games games_;
    Wake wake_;
    std::vector<GameSession> sessions_;
    std::deque<PanelState> panels_;
    std::size_t current_ = 0;
    std::unique_ptr<OpenProgram> program_;
    std::unique_ptr<WaitingAssignment> waiting_;
    std::unique_ptr<OpenClass> class_;
    int programs_opened_ = 0;
    Page page_ = Page::game;
    Page page_before_the_program_ = Page::home;
    EchoPrinter echo_;
    double now_ = 0;
    double wake_at_ = never;
    Worker file_worker_;
};

} // namespace hitlab::gui
