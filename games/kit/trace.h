#pragma once

// The Why panel is fed by the code that judges, through two macros. Both need a `Trace& trace` in
// scope, both give back the value of what is inside, and both cost little unless it is recording.
//
//     WATCH(end.x >= target.left)    one comparison, or a bool: records both sides and the result
//     NOTE(click.x - due.x)          a number worked out on the way

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitlab {

// Where a WATCH or a NOTE stands in the source.
struct Site {
    const char* code;
    const char* file;
    int line;
};

// One evaluation of a WATCH or a NOTE.
struct Reading {
    Site site;
    double left = 0;
    std::string_view comparison; // such as "<="; empty for a NOTE or a plain bool
    double right = 0;
    std::optional<bool> result; // empty for a NOTE

    std::string values() const; // such as "248.54 >= 250"
};

class Trace {
public:
    Trace() = default; // records nothing
    static Trace recording();

    const std::vector<Reading>& readings() const { return readings_; }

    void add(const Reading& reading)
    {
        if (recording_) {
            keep(reading);
        }
    }

    template <typename Number>
    Number note(Site site, Number value)
    {
        add({.site = site, .left = static_cast<double>(value)});
        return value;
    }

private:
    void keep(const Reading& reading);

    bool recording_ = false;
    std::vector<Reading> readings_;
};

// How WATCH takes `a <= b` apart: it writes `Watch{...} <=> a <= b`. The operator <=> binds less
// tightly than arithmetic and more tightly than any comparison, so it catches exactly `a`.
class Watch {
public:
    Watch(Trace& trace, Site site) : trace_(trace), site_(site) {}

    Watch& operator<=>(double left)
    {
        left_ = left;
        return *this;
    }

    bool operator<(double right) const { return record("<", right, left_ < right); }
    bool operator<=(double right) const { return record("<=", right, left_ <= right); }
    bool operator>(double right) const { return record(">", right, left_ > right); }
    bool operator>=(double right) const { return record(">=", right, left_ >= right); }
    bool operator==(double right) const { return record("==", right, left_ == right); }
    bool operator!=(double right) const { return record("!=", right, left_ != right); }

    // What is left at the end: a comparison's result, or a plain bool that nothing compared.
    static bool finish(bool result) { return result; }
    static bool finish(const Watch& watch) { return watch.record("", 0, watch.left_ != 0); }

private:
    bool record(std::string_view comparison, double right, bool result) const
    {
        trace_.add({site_, left_, comparison, right, result});
        return result;
    }

    Trace& trace_;
    Site site_;
    double left_ = 0;
};

} // namespace hitlab

#define WATCH(...)                                                                                 \
    hitlab::Watch::finish(hitlab::Watch(trace, {#__VA_ARGS__, __FILE__, __LINE__}) <=> __VA_ARGS__)
#define NOTE(...) trace.note({#__VA_ARGS__, __FILE__, __LINE__}, __VA_ARGS__)
