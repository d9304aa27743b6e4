#pragma once

#include "tests/support/PlayedScene.h"

namespace railwright::test {

// Measures of baked pictures, which know nothing of how the cameras were chosen.

/// What one frame shows of a cast whose members are all one performer.
struct Still {
    Still(const Program& program, const Performer& performer, const runtime::Frame& picture);

    runtime::Frame frame;
    /// The only one whose face is to the camera, if the picture is of that one from about the knees up, or else null.
    const BuiltSubject* single = nullptr;
    double eyeLine = 0; ///< The share of the picture above the single's eyes.
    double metres = 0;  ///< How much the picture spans from top to bottom, at the single.
};

/// The share of a picture that everyone other than `subject` fills in front of it, by a dense grid of rays.
[[nodiscard]] double foregroundShare(const Program& program, const runtime::Frame& frame, const BuiltSubject& subject);

/// The figures by which a director would judge the first sequence of a program.
struct CutReview {
    CutReview(const Program& program, const Performer& performer);

    std::vector<double> cuts;   ///< In seconds.
    double leastCutAngle = 180; ///< In degrees, round anyone who is in the picture on both sides of a cut.
    Range eyeLines{1, 0};       ///< Of the singles.
    std::vector<Still> singles; ///< A frame from each second of them.
    int reverses = 0;           ///< Cuts from one subject's single to another's.
    double worstLensRatio = 1;  ///< Across those cuts, as is the next member.
    double worstSizeRatio = 1;
    double longestReaction = 0; ///< The seconds of a single of someone who is not speaking.

private:
    void addCut(const Program& program, const Still& before, const Still& after);
};

/// The share of the frames of a beat in which all of some landmarks of its subject are in the picture.
[[nodiscard]] double shareOfBeatShowing(const Program& program, const Beat& beat,
                                        const std::vector<Landmark>& landmarks);

} // namespace railwright::test
