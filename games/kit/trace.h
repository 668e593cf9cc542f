#pragma once

// The Why panel is fed by the code that judges, through two macros. Both need a `Trace& trace` in
// scope, both give back the value of what is inside, and both cost little unless it is recording.
//
//     WATCH(end.x >= target.left)    one comparison, or a bool: records both sides and the result
//     WATCH(a_ok && b_ok)            anything longer: records the whole condition and its result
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

// One comparison inside a WATCH, with both of its sides.
struct Compared {
    double left = 0;
    std::string_view comparison;
    double right = 0;
    bool result = false;

    operator bool() const { return result; } // so that && and || work on it as they always do
};

// The left side of a watched comparison, waiting for the right.
struct LeftSide {
    double left = 0;

    Compared operator<(double right) const { return {left, "<", right, left < right}; }
    Compared operator<=(double right) const { return {left, "<=", right, left <= right}; }
    Compared operator>(double right) const { return {left, ">", right, left > right}; }
    Compared operator>=(double right) const { return {left, ">=", right, left >= right}; }
    Compared operator==(double right) const { return {left, "==", right, left == right}; }
    Compared operator!=(double right) const { return {left, "!=", right, left != right}; }
    explicit operator bool() const { return left != 0; } // nothing was compared
};

// How WATCH takes `a <= b` apart: it writes `Watch{} <=> a <= b`. The operator <=> binds less
// tightly than arithmetic and more tightly than any comparison, so it catches exactly `a`.
struct Watch {
    LeftSide operator<=>(double left) const { return {left}; }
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

    bool watch(const Site& site, const Compared& one)
    {
        if (recording_) {
            keep({site, one.left, one.comparison, one.right, one.result});
        }
        return one.result;
    }

    template <typename Condition>
    bool watch(const Site& site, const Condition& whole)
    {
        return watch(site, Compared{.result = static_cast<bool>(whole)});
    }

    template <typename Number>
    Number note(const Site& site, Number value)
    {
        if (recording_) {
            keep({.site = site, .left = static_cast<double>(value)});
        }
        return value;
    }

private:
    void keep(const Reading& reading);

    bool recording_ = false;
    std::vector<Reading> readings_;
};

} // namespace hitlab

#define WATCH(...) trace.watch({#__VA_ARGS__, __FILE__, __LINE__}, hitlab::Watch{} <=> __VA_ARGS__)
#define NOTE(...) trace.note({#__VA_ARGS__, __FILE__, __LINE__}, __VA_ARGS__)
