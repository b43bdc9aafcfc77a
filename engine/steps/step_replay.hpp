#pragma once

#include "engine/solvers/solver.hpp"
#include "engine/steps/checked_steps.hpp"

namespace clew {

/// A student's steps, which the Lab and the table of `--trace` take for a solver's. A wrong step is the last,
/// and changes nothing.
class StepReplay final : public Solver {
public:
    explicit StepReplay(std::shared_ptr<const CheckedSteps> steps) : steps_(std::move(steps)) {}

    const CheckedSteps& steps() const { return *steps_; }
    bool isAtFault() const { return taken_ > steps_->moments.size(); }

    Step step() override { return stepAt(taken_++); }
    void run(std::int64_t count) override {
        taken_ = std::min(length(), taken_ + static_cast<std::size_t>(count));
    }

    Outcome outcome() const override;
    std::int64_t visited() const override { return now().visited; }
    Route route() const override { return steps_->route.value_or(Route{}); }
    Step conclusion() const override { return stepAt(length() - 1); }
    Pseudocode pseudocode() const override;
    std::size_t heldCount() const override { return now().held; }
    std::vector<ContainerContents> nextToLeave(std::size_t most) const override;
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<StepReplay>(*this); }

private:
    std::size_t length() const { return steps_->moments.size() + (steps_->fault ? 1 : 0); }
    CheckedSteps::Moment now() const;
    Step stepAt(std::size_t index) const;

    std::shared_ptr<const CheckedSteps> steps_;
    std::size_t taken_ = 0;
};

} // namespace clew
