#pragma once

// Hitlab's stand-in for Horstmann's graphics window. It opens none, and records what is drawn and
// asked. The last argument of each function is the caller's line.

#include "ccc_shap.h"
#include "hitlab_record.h"
#include "hitlab_sleep.h" // on Windows, the real header brings <windows.h>

#include <cstdlib>

namespace hitlab {

// An operator cannot have a default argument, but the conversion to this can.
struct Drawing {
    Drawing(const Point& point, int at = HITLAB_HERE) : Drawing(Line(point, point), at)
    {
        look = R"({"width":6,"round":true})";
    }
    Drawing(const Line& segment, int at = HITLAB_HERE)
        : line(at), form("line"), start(segment.get_start()), end(segment.get_end()), numbers(4)
    {
    }
    Drawing(const Circle& circle, int at = HITLAB_HERE)
        : line(at), form("circle"), start(circle.get_center()), size(circle.get_radius())
    {
    }
    Drawing(const Message& message, int at = HITLAB_HERE)
        : line(at), form("text"), start(message.get_start()), text(message.get_text())
    {
        look = R"({"anchor":"top_left"})";
    }

    int line;
    const char* form;
    Point start;
    Point end;
    int numbers = 2;
    double size = 0;
    std::string text;
    const char* look = "null";
};

} // namespace hitlab

class GraphicWindow {
public:
    GraphicWindow() { coord(-10, 10, 10, -10, 0); }

    void coord(double left, double top, double right, double bottom, int line = HITLAB_HERE)
    {
        top_left_ = Point(left, top);
        size_ = Point(right - left, bottom - top);
        hitlab::opened(line, pixels, left, top, right, bottom);
    }

    void clear(int line = HITLAB_HERE) { hitlab::erased(line); }

    GraphicWindow& operator<<(const hitlab::Drawing& shape)
    {
        const double numbers[] = {shape.start.get_x(), shape.start.get_y(), shape.end.get_x(),
                                  shape.end.get_y()};
        hitlab::drew(shape.line, shape.form, numbers, shape.numbers, shape.size, shape.text,
                     shape.look);
        return *this;
    }

    std::string get_string(const std::string& prompt = "", int line = HITLAB_HERE)
    {
        return hitlab::ask_in_the_window(line, prompt, "text").text;
    }

    int get_int(const std::string& prompt = "", int line = HITLAB_HERE)
    {
        return std::atoi(hitlab::ask_in_the_window(line, prompt, "whole").text.c_str());
    }

    double get_double(const std::string& prompt = "", int line = HITLAB_HERE)
    {
        return std::atof(hitlab::ask_in_the_window(line, prompt, "number").text.c_str());
    }

    Point get_mouse(const std::string& prompt = "", int line = HITLAB_HERE)
    {
        const hitlab::Reply click = hitlab::ask_in_the_window(line, prompt, "click");
        return Point(top_left_.get_x() + size_.get_x() * click.x / double(pixels),
                     top_left_.get_y() + size_.get_y() * click.y / double(pixels));
    }

    // The real library has these for its own main to call.
    template <typename... Anything>
    void open(Anything...)
    {
        hitlab::unsupported("cwin.open");
    }
    void close() { hitlab::unsupported("cwin.close"); }

private:
    enum { pixels = 500 };

    Point top_left_;
    Point size_;
};

GraphicWindow cwin; // a program is one unit, so this is made before the program's own variables

int ccc_win_main();
