#include "core/classes/submitters.h"

#include "kit/bad_input.h"

#include <yaml.h>

#include <span>

namespace hitlab {
namespace {

// A node that is missing, or of another kind than was asked for, is taken for an empty one.
class YamlDocument {
public:
    explicit YamlDocument(const std::string& text)
    {
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
        const bool is_whole = yaml_parser_load(&parser, &document_) != 0;
        const std::string problem = "line " + std::to_string(parser.problem_mark.line + 1) + ": " +
                                    (parser.problem != nullptr ? parser.problem : "");
        yaml_parser_delete(&parser);
        if (!is_whole) {
            throw BadInput(problem);
        }
    }
    YamlDocument(const YamlDocument&) = delete;
    YamlDocument& operator=(const YamlDocument&) = delete;
    ~YamlDocument() { yaml_document_delete(&document_); }

    static constexpr int root = 1;

    std::string text(int index)
    {
        const yaml_node_t* node = node_of(index, YAML_SCALAR_NODE);
        return node == nullptr ? ""
                               : std::string(reinterpret_cast<const char*>(node->data.scalar.value),
                                             node->data.scalar.length);
    }

    std::span<const int> items(int index)
    {
        const yaml_node_t* node = node_of(index, YAML_SEQUENCE_NODE);
        return node == nullptr
                   ? std::span<int>()
                   : std::span(node->data.sequence.items.start, node->data.sequence.items.top);
    }

    std::span<const yaml_node_pair_t> pairs(int index)
    {
        const yaml_node_t* node = node_of(index, YAML_MAPPING_NODE);
        return node == nullptr
                   ? std::span<yaml_node_pair_t>()
                   : std::span(node->data.mapping.pairs.start, node->data.mapping.pairs.top);
    }

    int value(int index, const std::string& key)
    {
        for (const yaml_node_pair_t pair : pairs(index)) {
            if (text(pair.key) == key) {
                return pair.value;
            }
        }
        return 0;
    }

private:
    const yaml_node_t* node_of(int index, yaml_node_type_t type)
    {
        const yaml_node_t* node = yaml_document_get_node(&document_, index);
        return node != nullptr && node->type == type ? node : nullptr;
    }

    yaml_document_t document_{};
};

} // namespace

Submitters submitters_in(const std::string& yaml)
{
    YamlDocument document(yaml);
    Submitters all;
    for (const yaml_node_pair_t submission : document.pairs(YamlDocument::root)) {
        for (const int each : document.items(document.value(submission.value, ":submitters"))) {
            if (const std::string name = document.text(document.value(each, ":name"));
                !name.empty()) {
                all[document.text(submission.key)].push_back(
                    {name, document.text(document.value(each, ":email"))});
            }
        }
    }
    return all;
}

} // namespace hitlab
