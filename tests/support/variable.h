#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace hitlab::tests {

inline unsigned long from_environment(const char* name, unsigned long otherwise)
{
    const char* value = std::getenv(name);
    return value != nullptr ? std::strtoul(value, nullptr, 10) : otherwise;
}

// Sets an environment variable until this goes.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name)
    {
        if (const char* before = std::getenv(name)) {
            before_ = before;
        }
        set(value.c_str());
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() { set(before_ ? before_->c_str() : nullptr); }

private:
    void set(const char* value) const
    {
#ifdef _WIN32
        _putenv_s(name_, value != nullptr ? value : "");
#else
        value != nullptr ? setenv(name_, value, 1) : unsetenv(name_);
#endif
    }

    const char* name_;
    std::optional<std::string> before_;
};

} // namespace hitlab::tests
