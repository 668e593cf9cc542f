#pragma once

// Makes an assignment's cases from a model solution.

#include "core/assignments/model.h"
#include "core/programs/runner.h"

namespace hitlab {

class ModelMaker {
public:
    // Throws MissingTool. The others throw BadInput, with the reason, to refuse the model.
    ModelMaker(const Program& program, const Freedoms& free, const CancelFlag& cancel);

    const ModelCase& add_case(std::vector<std::string> inputs);
    void check_against(const Model& earlier); // that it is the model of those cases too
    Model finish() const;

private:
    Record run(const ModelCase& one, Seed seed);
    void find_its_results(ModelCase& one);

    std::string name_;
    std::unique_ptr<Runner> runner_;
    Model model_;
};

std::vector<std::string> inputs_of_a_case(std::string_view text); // "5; 100"
std::string what_it_holds(const ModelCase& one);                  // sentences

} // namespace hitlab
