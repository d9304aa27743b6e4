#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

THIRD_PARTY_INCLUDES_START
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>
THIRD_PARTY_INCLUDES_END

namespace RailwrightUnreal {

/// The conversation that is going on, and the actors whom the cameras' sweeps must pass through. Those sweeps start at
/// the actors' heads, and go on until the scene has been blended from.
struct FActorScene {
    std::string Camera; ///< Empty if there is no conversation.
    std::vector<std::string> Subjects;
    std::string Speaker;
    std::string Shot;
    bool bTakeIsPlaced = false; ///< Whether the latest take was played at a place.

    void Begin(std::string InCamera, std::vector<std::string> InSubjects) {
        End();
        Camera = std::move(InCamera);
        Subjects = std::move(InSubjects);
    }

    void End() {
        Camera.clear();
        Subjects.clear();
        Speaker.clear();
        Shot.clear();
    }

    [[nodiscard]] bool Has(const std::string& Subject) const {
        return std::find(Subjects.begin(), Subjects.end(), Subject) != Subjects.end();
    }

    /// Notes the seconds of a blend that may end a scene.
    void AllowFor(double Blend) { LongestBlend = std::isfinite(Blend) ? std::max(Blend, LongestBlend) : LongestBlend; }

    /// Has the sweeps pass through an actor in this frame, and then for as long as any blend lasts.
    void Ignore(const AActor* Actor) {
        const auto IsSame = [Actor](const FIgnored& Each) { return Each.Actor.Get() == Actor; };
        Ignored.erase(std::remove_if(Ignored.begin(), Ignored.end(), IsSame), Ignored.end());
        Ignored.push_back({Actor, Time});
    }

    /// Lists who is ignored in a frame that lasts `Seconds`.
    void ListIgnored(double Seconds, std::vector<const AActor*>& List) {
        const auto IsOver = [this](const FIgnored& Each) {
            return !Each.Actor.IsValid() || Time - Each.LastInScene > LongestBlend;
        };
        Ignored.erase(std::remove_if(Ignored.begin(), Ignored.end(), IsOver), Ignored.end());
        for (const FIgnored& Each : Ignored)
            List.push_back(Each.Actor.Get());
        Time += Seconds;
    }

private:
    struct FIgnored {
        TWeakObjectPtr<const AActor> Actor;
        double LastInScene;
    };

    std::vector<FIgnored> Ignored;
    double Time = 0;
    double LongestBlend = 0;
};

} // namespace RailwrightUnreal
