#pragma once

#include "core/bake/Program.h"
#include "core/check/Finding.h"

#include <fmt/format.h>

namespace railwright {

/// What the rules read: one take, baked in one aspect, with its program and the project's limits.
class CheckContext {
public:
    /// Bakes the take that has the given id. The take must have no problem, and the program must outlive the context.
    CheckContext(const Program& source, Id id, const Progress& watch);
    /// Looks only at the frames in `part`, whose other members are those of the whole take.
    CheckContext(const Program& source, Id id, const runtime::Take& part, const std::vector<FrameNotes>& partNotes,
                 Progress watch);

    const Program& program; ///< The program as the take stages it.
    const CheckSettings& limits;
    const runtime::Take& take;
    const std::vector<runtime::Frame>& frames;
    const std::vector<FrameNotes>& notes;
    Progress progress;

    /// The camera that is on screen in a frame and, during a blend, the camera that the blend comes from.
    struct OnScreen {
        const BuiltCamera* camera = nullptr;
        const BuiltCamera* outgoing = nullptr;
        double railTime = 0;     ///< Seconds on the on-screen camera's clock, if it has a clock of its own.
        double outgoingTime = 0; ///< The same for the outgoing camera.
    };
    [[nodiscard]] OnScreen onScreen(std::size_t frame) const;

    /// Returns the cameras on screen at a finding's worst moment. Jerk is measured over a span of time, so a jerk just
    /// after a blend is attributed to the blend.
    [[nodiscard]] OnScreen onScreenIn(const Finding& finding) const;

    /// Returns what the camera on screen can clip in one frame: the scenery, and the solid subjects other than its own.
    [[nodiscard]] SceneSnapshot obstaclesIn(std::size_t frame) const;
    /// Whether the camera on screen does not see a subject, because it overlooks it or looks out of its head.
    [[nodiscard]] bool isUnseen(std::size_t frame, const BuiltSubject& subject) const;

    /// Whether an orbit has come so near to its subject that it has faded the subject to a half or less. The picture is
    /// then first-person, by design.
    [[nodiscard]] bool hasFaded(std::size_t frame, const BuiltSubject& subject) const;
    /// Returns what can hide a subject in one frame: the scenery and the other subjects that are seen.
    [[nodiscard]] SceneSnapshot occludersIn(std::size_t frame, const BuiltSubject& subject) const;
    /// Returns the scenery in one frame, which is all that can hide a point that the camera aims at.
    [[nodiscard]] SceneSnapshot sceneryIn(std::size_t frame) const { return program.scenery->at(frames[frame].time); }
    /// Returns the index of the frame nearest to a time.
    [[nodiscard]] std::size_t indexAt(double seconds) const {
        const double into = std::max(seconds - frames.front().time, 0.0);
        return std::min(static_cast<std::size_t>(std::lround(into * take.fps)), frames.size() - 1);
    }

    /// Whether the camera moves continuously into a frame from the frame before. False at a cut, at a collision's jump,
    /// and where a game's own camera pops, because it was never seen on the way.
    [[nodiscard]] bool movesInto(std::size_t frame) const;

    [[nodiscard]] bool isSequence() const { return m_sequence != nullptr; }

    /// Returns whom the camera on screen is chiefly meant to show: its aim track's latest subject, or else its own.
    /// Null if there is nobody.
    [[nodiscard]] const BuiltSubject* subjectOf(std::size_t frame) const;

    /// Whether the camera on screen is meant to show the subject, as its own subject, in its group, or as the target
    /// that its aim track has reached. During a blend, both cameras must be meant to show the subject. Every camera of
    /// a director is meant to show the player.
    [[nodiscard]] bool watches(std::size_t frame, const BuiltSubject& subject) const;

    /// Returns every subject that some camera of the take is meant to show, in the project's order.
    [[nodiscard]] List<BuiltSubject> watchedSubjects() const;

private:
    Id m_id;
    Shared<BuiltCamera> m_camera;
    Shared<BuiltSequence> m_sequence;
    Shared<BuiltDirector> m_director;
    std::vector<double> m_starts;
};

/// Appends a finding for one faulty moment. Moments must be added in order of time. A moment within `gap` seconds of
/// the last finding is merged into that finding.
void addOrMerge(std::vector<Finding>& findings, const Finding& moment, double gap);

/// Judges every frame, on every core, and merges the faulty moments as `addOrMerge` does.
[[nodiscard]] std::vector<Finding> faultySpans(const CheckContext& context, double gap,
                                               const std::function<std::optional<Finding>(std::size_t frame)>& judge);

/// Returns advice for the user about a camera whose own path is at fault, without a final full stop.
[[nodiscard]] std::string adviceOnPath(CheckContext::OnScreen onScreen);

} // namespace railwright
