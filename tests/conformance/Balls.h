#pragma once

#include <railwright/World.h>

#include <algorithm>
#include <vector>

namespace railwright::test {

/// The collision world of the conformance runs: solid balls, which any language can sweep against in a few lines.
class Balls : public runtime::World {
public:
    using Vec3 = runtime::Vec3;
    using Contact = runtime::Contact;

    struct Ball {
        Vec3 centre;
        double radius = 0;
    };

    std::vector<Ball> balls;

    [[nodiscard]] std::optional<Contact> sweep(Vec3 from, Vec3 to, double radius) const override {
        std::optional<Contact> first;
        const Vec3 direction = unit(to - from);
        for (const Ball& ball : balls) {
            const Vec3 offset = from - ball.centre;
            const double closing = -dot(offset, direction);
            const double room =
                closing * closing - dot(offset, offset) + (ball.radius + radius) * (ball.radius + radius);
            if (closing <= 1e-6 * length(offset) || room <= 0)
                continue;
            if (const double at = std::max(0.0, closing - std::sqrt(room));
                at < (first ? first->distance : distance(from, to)))
                first = Contact{at, unit(offset + direction * at)};
        }
        return first;
    }

    [[nodiscard]] std::optional<Contact> nearest(Vec3 point, double reach) const override {
        std::optional<Contact> best;
        for (const Ball& ball : balls)
            if (const double gap = distance(point, ball.centre) - ball.radius;
                std::abs(gap) < (best ? best->distance : reach))
                best = Contact{std::abs(gap), unit(point - ball.centre) * (gap < 0 ? -1 : 1)};
        return best;
    }

    /// A ball goes by its index, of which there are ten at most.
    void occluders(Vec3 from, Vec3 to, runtime::OccluderList& found) const override {
        const Vec3 direction = unit(to - from);
        for (std::size_t index = 0; index < balls.size(); ++index) {
            const double along = std::clamp(dot(balls[index].centre - from, direction), 0.0, distance(from, to));
            if (distance(from + direction * along, balls[index].centre) < balls[index].radius)
                found.add({index, std::string_view("0123456789").substr(index, 1)});
        }
    }

    [[nodiscard]] bool encloses(Vec3 point, double /*reach*/) const override {
        return std::any_of(balls.begin(), balls.end(),
                           [&](const Ball& ball) { return distance(point, ball.centre) < ball.radius; });
    }
};

} // namespace railwright::test
