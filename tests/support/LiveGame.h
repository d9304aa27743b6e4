#pragma once

#include "tests/support/Support.h"

#include <railwright/LiveDirector.h>

namespace railwright::test {

/// A project that has been exported and loaded again, with its director "D" running among its props as a game would
/// run it. The player starts at the origin, facing -Z.
class LiveGame {
public:
    static constexpr double frameSeconds = 1.0 / 60;

    /// `cameras` is the JSON of the cameras, of which the first is "C". The subjects are "Hero" and "Foe". `more` has
    /// further fields of the project, and `directing` of the director, each with a comma before it.
    explicit LiveGame(const std::string& cameras, const std::string& more = {}, const std::string& directing = {});
    LiveGame(const LiveGame&) = delete;
    LiveGame& operator=(const LiveGame&) = delete;
    ~LiveGame() = default;

    /// Steps once, with the player where it is.
    const runtime::LiveFrame& step(double seconds = frameSeconds);

    /// Steps for some seconds, while the player moves at a velocity. `each` is called after every step.
    const runtime::LiveFrame& run(double seconds, Vec3 velocity = {}, const std::function<void()>& each = {});

    /// Where a point is in the latest picture, from -1 to 1 rightwards and upwards. It is far outside if it is behind.
    [[nodiscard]] Pixel seenAt(Vec3 point) const;
    [[nodiscard]] double yaw() const { return anglesOf(frame.rotation).yaw; }
    [[nodiscard]] Vec3 aim() const { return feet + worldUp * 1.5; }

    Program program;
    runtime::Export exported;
    runtime::LiveDirector director;
    Vec3 feet;
    Vec3 forward{0, 0, -1};
    runtime::LiveFrame frame;
};

/// The JSON of a camera on Hero, with some fields of its body and some more of its own.
[[nodiscard]] std::string heroCamera(const std::string& body, const std::string& more = {},
                                     const std::string& name = "C");

} // namespace railwright::test
