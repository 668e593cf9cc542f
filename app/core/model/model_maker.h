#pragma once

// Makes an assignment's cases from a model solution.

#include "core/assignments/model.h"
#include "core/programs/runner.h"

namespace hitlab {

class ModelMaker {
public:
    // Throws MissingTool. All that follows throws BadInput, with the reason, if the model is
    // refused.
    ModelMaker(const Program& program, const Freedoms& free, const CancelFlag& cancel);

    const ModelCase& add_case(std::vector<std::string> inputs);
    void check_against(const Model& earlier); // that it is the model of those cases too
    Model finish() const;

private:
    Record run(const ModelCase& one, Seed seed);

    std::string name_;
    std::unique_ptr<Runner> runner_;
    Model model_;
};

std::vector<std::string> inputs_of_a_case(std::string_view text); // "5; 100"
std::string what_it_holds(const ModelCase& one);                  // sentences

} // namespace hitlab
