#pragma once

#include "Curve.h"
#include "Framing.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace railwright::runtime {

struct RigSettings;

/// A number that a game or a binding may change. The range is in the project's space.
struct Settable {
    std::string_view key;
    bool isLength;
    double least;
    double most;
    double& (*in)(RigSettings& rig);
};

/// Makes one of a camera's numbers follow a curve.
struct Binding {
    enum class Input : std::uint8_t { Pitch, Speed, Parameter };
    static constexpr std::size_t mostInCamera = 16;

    const Settable* setting = nullptr;
    Input input = Input::Parameter;
    std::string name;   ///< The input's name.
    Curve curve;        ///< From the input to the setting, in the project's space. It is never empty.
    double damping = 0; ///< Seconds in which the setting makes up 63% of a change.

    [[nodiscard]] static Input inputNamed(std::string_view name) {
        if (name == "pitch")
            return Input::Pitch;
        return name == "speed" ? Input::Speed : Input::Parameter;
    }
};

using Bindings = std::vector<Binding>;

/// What a camera remembers of one of its bindings.
class BoundValue {
public:
    /// Returns the setting's value after a frame. The first frame has no damping.
    [[nodiscard]] double step(const Binding& binding, double input, bool started, double seconds) {
        const double before = m_goal;
        m_goal = std::clamp(valueAt(binding.curve, input), binding.setting->least, binding.setting->most);
        return m_value = started ? lagBehind({m_value}, {before}, {m_goal}, binding.damping, seconds).x : m_goal;
    }

private:
    double m_goal = 0;
    double m_value = 0;
};

} // namespace railwright::runtime
