#pragma once

#include <railwright/Json.h>
#include <railwright/LiveDirector.h>

namespace railwright::test {

/// One call that a game makes before a step of a recorded director's run.
struct DirectorCall {
    std::string call;
    std::string name;
    std::optional<double> blend;
    runtime::Vec3 position;
    double radius = 0;

    [[nodiscard]] static DirectorCall read(const runtime::loading::Node& node) {
        const double blend = node["blend"].number();
        return {node["call"].text(), node["name"].text(), blend < 0 ? std::nullopt : std::optional(blend),
                node["position"].vector(), node["radius"].number()};
    }

    /// Returns false if the director refuses the call.
    bool makeOn(runtime::LiveDirector& director, runtime::Vec3 forward) const {
        if (call == "push")
            return director.push(name, blend);
        if (call == "play")
            return director.play(name, blend);
        if (call == "release")
            return director.release(name, blend);
        if (call == "set" || call == "clear")
            return director.setState(name, call == "set");
        if (call == "shake")
            director.shake(position, 3, radius, 0.8);
        else
            director.placeSubject(name, position, forward);
        return true;
    }
};

} // namespace railwright::test
