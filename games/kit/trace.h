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

// The left side of a watched comparison, waiting for the right.
class LeftSide {
public:
    LeftSide(Trace& trace, Site site, double left) : trace_(trace), site_(site), left_(left) {}

    bool operator<(double right) const { return record("<", right, left_ < right); }
    bool operator<=(double right) const { return record("<=", right, left_ <= right); }
    bool operator>(double right) const { return record(">", right, left_ > right); }
    bool operator>=(double right) const { return record(">=", right, left_ >= right); }
    bool operator==(double right) const { return record("==", right, left_ == right); }
    bool operator!=(double right) const { return record("!=", right, left_ != right); }
    explicit operator bool() const { return record("", 0, left_ != 0); } // nothing was compared

private:
    bool record(std::string_view comparison, double right, bool result) const
    {
        trace_.add({site_, left_, comparison, right, result});
        return result;
    }

    Trace& trace_;
    Site site_;
    double left_;
};

// How WATCH takes `a <= b` apart: it writes `Watch{...} <=> a <= b`. The operator <=> binds less
// tightly than arithmetic and more tightly than any comparison, so it catches exactly `a`.
struct Watch {
    Trace& trace;
    Site site;

    LeftSide operator<=>(double left) const { return {trace, site, left}; }
};

} // namespace hitlab

#define WATCH(...)                                                                                 \
    static_cast<bool>(hitlab::Watch{trace, {#__VA_ARGS__, __FILE__, __LINE__}} <=> __VA_ARGS__)
#define NOTE(...) trace.note({#__VA_ARGS__, __FILE__, __LINE__}, __VA_ARGS__)
