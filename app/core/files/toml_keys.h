#pragma once

// Reading TOML tables, with errors that name their line.

#include "core/files/toml.h"
#include "core/text/names.h"

#include <map>

namespace hitlab {

toml::table parse_toml(std::string_view text); // within the size limits; throws BadInput
std::string text_of(const toml::node& node, std::string_view key);
double number_of(const toml::node& node, std::string_view key);
std::string toml_text(std::string_view text); // in quotes, on one line

// A BadInput that already says where it is, so that the tables around it do not say so again.
class ErrorAtLine : public BadInput {
public:
    ErrorAtLine(std::size_t line, const std::string& cause)
        : BadInput("line " + std::to_string(line) + ": " + cause)
    {
    }
};

template <typename Read>
void at_line_of(const toml::node& node, Read read)
{
    try {
        read();
    } catch (const ErrorAtLine&) {
        throw;
    } catch (const BadInput& error) {
        throw ErrorAtLine(node.source().begin.line, error.what());
    }
}

// A table whose keys have been checked against those allowed, in any letter case.
class TomlKeys {
public:
    TomlKeys(const toml::node& node, std::string_view what, const Names& allowed)
    {
        if (!node.is_table()) {
            throw BadInput("expected a table with one " + std::string(what) + " = value a line");
        }
        for (const auto& entry : *node.as_table()) {
            at_line_of(entry.second, [&] {
                const std::string_view name = allowed[index_of_name(what, entry.first, allowed)];
                if (!nodes_.emplace(name, &entry.second).second) {
                    throw BadInput(std::string(name) + " is given twice");
                }
            });
        }
    }

    bool has(std::string_view key) const { return nodes_.contains(key); }

    template <typename Use>
    void node(std::string_view key, Use use) const
    {
        if (has(key)) {
            at_line_of(*nodes_.at(key), [&] { use(*nodes_.at(key)); });
        }
    }

    template <typename Use>
    void text(std::string_view key, Use use) const
    {
        node(key, [&](const toml::node& value) { use(text_of(value, key)); });
    }

    template <typename Use>
    void number(std::string_view key, Use use) const
    {
        node(key, [&](const toml::node& value) { use(number_of(value, key)); });
    }

    template <typename Use>
    void flag(std::string_view key, Use use) const
    {
        node(key, [&](const toml::node& value) {
            if (!value.is_boolean()) {
                throw BadInput(std::string(key) + " must be true or false, with no quotes");
            }
            use(value.as_boolean()->get());
        });
    }

    // A list of one may be written without its brackets.
    template <typename Use>
    void each_text(std::string_view key, Use use) const
    {
        node(key, [&](const toml::node& value) {
            if (!value.is_array()) {
                use(text_of(value, key));
                return;
            }
            for (const toml::node& item : *value.as_array()) {
                at_line_of(item, [&] { use(text_of(item, "each of " + std::string(key))); });
            }
        });
    }

private:
    std::map<std::string_view, const toml::node*> nodes_;
};

} // namespace hitlab
