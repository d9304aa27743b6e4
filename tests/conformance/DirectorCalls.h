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
    double value = 0;
    double pitch = 0;
    runtime::Vec3 offset = {};

    [[nodiscard]] static DirectorCall read(const runtime::loading::Node& node) {
        const double blend = node["blend"].number();
        return {node["call"].text(),       node["name"].text(),     blend < 0 ? std::nullopt : std::optional(blend),
                node["position"].vector(), node["radius"].number(), node["value"].number(),
                node["pitch"].number(),    node["offset"].vector()};
    }

    /// Returns false if the director refuses the call.
    bool makeOn(runtime::LiveDirector& director, runtime::Vec3 forward) const {
        if (call == "push")
            return director.push(name, blend);
        if (call == "play")
            return director.play(name, blend);
        if (call == "playAt")
            return director.play(name, blend, runtime::SubjectPlace{position, offset});
        if (call == "converse" || call == "speak")
            return makeInConversation(director);
        if (call == "stand")
            return director.placeSubject(name, position, offset, radius);
        if (call == "release")
            return director.release(name, blend);
        if (call == "set" || call == "clear")
            return director.setState(name, call == "set");
        if (call == "parameter")
            return director.setParameter(name, value);
        if (call == "lock")
            return director.lockOn(name);
        if (call == "aim")
            return director.placeAim(name, position);
        if (call == "skip")
            return director.skip();
        if (call == "place")
            return director.placeSubject(name, position, forward);
        if (call == "shake")
            director.shake(position, 3, radius, 0.8, value * radius);
        if (call == "lockPoint")
            director.lockOnPoint(position);
        if (call == "view")
            director.setView(value, pitch);
        if (call == "shift")
            director.shift(offset, value);
        if (call == "carry")
            director.carry(offset, value);
        if (call == "reset")
            director.reset();
        if (call == "shakeScale")
            director.shakeScale = value;
        if (call == "fovOffset")
            director.fovOffset = value;
        return true;
    }

private:
    /// The name is words with a slash between them: a camera and its subjects, or a speaker and perhaps a shot.
    bool makeInConversation(runtime::LiveDirector& director) const {
        const std::string_view words = name;
        const std::size_t slash = std::min(words.find('/'), words.size());
        std::string_view rest = words.substr(std::min(slash + 1, words.size()));
        if (call == "speak")
            return director.speak(words.substr(0, slash), rest);
        const auto next = [&] {
            const std::string_view word = rest.substr(0, rest.find('/'));
            rest.remove_prefix(std::min(word.size() + 1, rest.size()));
            return word;
        };
        if (std::count(rest.begin(), rest.end(), '/') == 1)
            return director.converse(words.substr(0, slash), {next(), next()}, blend);
        return director.converse(words.substr(0, slash), {next(), next(), next(), next()}, blend);
    }
};

} // namespace railwright::test
