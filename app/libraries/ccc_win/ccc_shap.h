#pragma once

// Hitlab's stand-in for the shapes of Horstmann's graphics library.

#include <cstdio>
#include <string>

using namespace std;

class Point {
public:
    Point() : x_(0), y_(0) {}
    Point(double x, double y) : x_(x), y_(y) {}

    double get_x() const { return x_; }
    double get_y() const { return y_; }
    void move(double dx, double dy) { *this = Point(x_ + dx, y_ + dy); }

private:
    double x_;
    double y_;
};

class Circle {
public:
    Circle() : radius_(0) {}
    Circle(Point center, double radius) : center_(center), radius_(radius) {}

    Point get_center() const { return center_; }
    double get_radius() const { return radius_; }
    void move(double dx, double dy) { center_.move(dx, dy); }

private:
    Point center_;
    double radius_;
};

class Line {
public:
    Line() {}
    Line(Point start, Point end) : start_(start), end_(end) {}

    Point get_start() const { return start_; }
    Point get_end() const { return end_; }
    void move(double dx, double dy)
    {
        start_.move(dx, dy);
        end_.move(dx, dy);
    }

private:
    Point start_;
    Point end_;
};

class Message {
public:
    Message() {}
    Message(Point start, const std::string& text) : start_(start), text_(text) {}
    Message(Point start, double number) : start_(start)
    {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%g", number);
        text_ = digits;
    }

    Point get_start() const { return start_; }
    std::string get_text() const { return text_; }
    void move(double dx, double dy) { start_.move(dx, dy); }

private:
    Point start_; // its top left corner
    std::string text_;
};
