#pragma once

#include "core/bake/Program.h"
#include "core/review/Finding.h"

#include <fmt/format.h>

namespace railwright {

/// One take in one aspect, baked and laid out for the rules to read.
class Screening {
public:
    /// The take must have no problem. The program must outlive this.
    Screening(const Program& source, Id id, Progress watch);

    const Program& program;
    const CheckSettings& limits;
    const runtime::Take& take;
    const std::vector<runtime::Frame>& frames;
    const std::vector<FrameNotes>& notes;
    Progress progress;

    /// The camera on screen in a frame, and during a blend the one that it is coming in from.
    struct Showing {
        const BuiltCamera* camera = nullptr;
        const BuiltCamera* outgoing = nullptr;
        double railTime = 0; ///< Of the camera on screen, if it rides its rail by time.
    };
    [[nodiscard]] Showing showing(std::size_t frame) const;

    /// That at a finding's worst moment. A jerk is measured over a while, and so may come of a blend just over.
    [[nodiscard]] Showing showingIn(const Finding& finding) const;

    /// The index of the frame nearest to a time.
    [[nodiscard]] std::size_t indexAt(double seconds) const {
        return std::min(static_cast<std::size_t>(std::lround(std::max(seconds, 0.0) * take.fps)), frames.size() - 1);
    }

    /// Whether the camera travels to a frame from the one before, which at a cut or a collision's jump it does not.
    [[nodiscard]] bool movesInto(std::size_t frame) const {
        return frame > 0 && !frames[frame].cut && !frames[frame].jump;
    }

    /// Whether the cameras on screen are there to show this subject. A blend must show only whom both are.
    [[nodiscard]] bool watches(std::size_t frame, const BuiltSubject& subject) const;

    /// Every subject that some camera of the take is there to show, in the project's order.
    [[nodiscard]] List<BuiltSubject> watchedSubjects() const;

private:
    Shared<BuiltCamera> m_camera;
    Shared<BuiltSequence> m_sequence;
    std::vector<double> m_starts;
};

/// Adds a faulty moment, in order of time. One within `gap` seconds of the last finding joins it.
void note(std::vector<Finding>& findings, const Finding& moment, double gap);

/// What to do about a camera whose own path is at fault.
[[nodiscard]] std::string adviceOnPath(Screening::Showing showing);

// The rules. Each gives its findings with their spans, values and messages. Check.cpp lists them.

[[nodiscard]] std::vector<Finding> findClipping(const Screening& screening);
[[nodiscard]] std::vector<Finding> findHiddenSubjects(const Screening& screening);
[[nodiscard]] std::vector<Finding> findOffscreenSubjects(const Screening& screening);
[[nodiscard]] std::vector<Finding> findFastTurns(const Screening& screening);
[[nodiscard]] std::vector<Finding> findJerks(const Screening& screening);
[[nodiscard]] std::vector<Finding> findWideFovs(const Screening& screening);
[[nodiscard]] std::vector<Finding> findJumpCuts(const Screening& screening);

} // namespace railwright
