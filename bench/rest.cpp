// The CPU time of a window that nobody touches.

#include "bench.h"
#include "support/process.h"
#include "support/scratch.h"

#include <ctime>
#include <sstream>

namespace hitlab::bench {
namespace {

constexpr double seconds_to_settle = 3;
constexpr double seconds_for_a_drafts_causes = 15; // with its tests, and some to spare
constexpr double seconds_for_hitlab = 8;
constexpr double seconds_for_a_polling_loop = 2;

double cpu_seconds_of(int process)
{
    clockid_t clock = 0;
    timespec time{};
    require(clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &time) == 0,
            "the process has ended");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void wait_until(const std::function<bool()>& has_happened, const std::string& otherwise)
{
    for (int looks = 0; !has_happened(); ++looks) {
        require(looks < 50, otherwise);
        pause(0.1);
    }
}

// A program whose window is on screen and has the keyboard.
class Shown {
public:
    explicit Shown(const std::string& command) : process_(command)
    {
        expect("");
        wait_until(
            [this] { return tests::output_of("xdotool getactivewindow getwindowpid 2>&1") == id_; },
            "its window never got the keyboard (Debian: xdotool and openbox)");
        window_ = tests::output_of("xdotool getactivewindow");
    }

    void expect(const std::string& words) // among what it prints
    {
        std::optional<std::string> line = process_.read_line();
        while (line && line->find(words) == std::string::npos) {
            line = process_.read_line();
        }
        require(line.has_value(), "it never printed " + (words.empty() ? "anything" : words));
    }

    void press_enter(const std::string& outcome)
    {
        run("xdotool key Return");
        expect(R"("outcome":")" + outcome + '"');
    }

    void minimise()
    {
        run("xdotool windowminimize " + window_);
        wait_until([this] { return !is_visible(); }, "it was not minimised");
    }

    std::string children() const { return tests::output_of("pgrep -P " + id_); }

    double per_cent_of_a_core(double seconds) const
    {
        const bool was_visible = is_visible();
        const std::string family = id_ + " " + children();
        const auto used = [&family] {
            std::istringstream ids(family);
            double sum = 0;
            for (int id = 0; ids >> id;) {
                sum += cpu_seconds_of(id);
            }
            return sum;
        };
        const double before = used();
        pause(seconds);
        const double share = (used() - before) / seconds;
        peak_megabytes(process_.id()); // which throws if it has ended
        require(is_visible() == was_visible, "its window came or went");
        return 100 * share;
    }

    double at_rest() const
    {
        pause(seconds_to_settle);
        return per_cent_of_a_core(seconds_for_hitlab);
    }

private:
    bool is_visible() const
    {
        return !tests::output_of("xdotool search --all --onlyvisible --pid " + id_).empty();
    }

    tests::Process process_;
    std::string id_ = std::to_string(process_.id());
    std::string window_;
};

double after_a_shot()
{
    Shown hitlab(hitlab_command + "target");
    hitlab.press_enter("miss");
    return hitlab.at_rest();
}

double with_the_clock_running()
{
    Shown hitlab(hitlab_command + "numbers");
    hitlab.press_enter("started");
    return hitlab.at_rest();
}

// These two save the file afterwards, to see that it was being watched.
double watching_a_program()
{
    const tests::Scratch folder;
    const std::string source = read_file(HITLAB_SOURCE "/games/target/draft/hit.py");
    const Shown hitlab(hitlab_command + "'" + folder.write("hit.py", source) + "'");
    pause(seconds_for_a_drafts_causes);
    const double per_cent = hitlab.at_rest();
    const std::string before = hitlab.children();
    folder.write("hit.py", source + "\n");
    wait_until([&] { return hitlab.children() != before; }, "a save was not noticed");
    return per_cent;
}

double watching_a_lesson()
{
    const tests::Scratch folder;
    const std::string lesson = "game = 'target'\n[[step]]\nsay = 'Fire.'\n";
    Shown hitlab(hitlab_command + "'" + folder.write("lesson.toml", lesson) + "'");
    const double per_cent = hitlab.at_rest();
    folder.write("lesson.toml", lesson + "inputs = ['fire 12 3']\n");
    hitlab.expect("fire 12 3");
    return per_cent;
}

double minimised_with_the_clock_running()
{
    Shown hitlab(hitlab_command + "numbers");
    hitlab.press_enter("started");
    hitlab.minimise();
    return hitlab.at_rest();
}

} // namespace

void measure_rest()
{
    const tests::Process manager("exec openbox 2>/dev/null"); // only a window manager can minimise
    pause(1);
    double polling = 0;
    double polling_minimised = 0;
    {
        Shown bare(bare_command);
        polling = bare.per_cent_of_a_core(seconds_for_a_polling_loop);
        bare.minimise();
        polling_minimised = bare.per_cent_of_a_core(seconds_for_a_polling_loop);
    }
    const auto row = [](const std::string& what, double baseline, double (*per_cent)()) {
        attempt(what, [&] { print_row(what, baseline, per_cent(), "%"); });
    };
    row("CPU at rest", polling, after_a_shot);
    row("CPU at rest, with the clock running", polling, with_the_clock_running);
    row("CPU at rest, watching a program", polling, watching_a_program);
    row("CPU at rest, watching a lesson", polling, watching_a_lesson);
    row("CPU minimised", polling_minimised, minimised_with_the_clock_running);
}

} // namespace hitlab::bench
