#pragma once

// A game with one player and the component, and the queries of its world of balls.

#include "RailwrightActors.cpp"
#include "RailwrightCameraComponent.cpp"
#include "RailwrightPlayerCalls.cpp"
#include "RailwrightTakeEffects.cpp"

#include <iostream>

inline bool UWorld::SweepSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End,
                                         const FQuat& /*Rot*/, ECollisionChannel /*TraceChannel*/,
                                         const FCollisionShape& CollisionShape,
                                         const FCollisionQueryParams& Params) const {
    const rw::Vec3 Way = unit(ru::FromUnreal(End) - ru::FromUnreal(Start));
    double First = distance(ru::FromUnreal(Start), ru::FromUnreal(End));
    bool bHit = false;
    LastIgnored = Params.Ignored.back();
    for (const FBall& Ball : Balls) {
        if (std::ranges::count(Params.Ignored, Ball.Actor) > 0)
            continue;
        const rw::Vec3 Offset = ru::FromUnreal(Start) - ru::FromUnreal(Ball.Centre);
        const double Outside = dot(Offset, Offset) - std::pow(Ball.Radius + CollisionShape.Radius, 2);
        const double Closing = -dot(Offset, Way);
        const double Along = Outside <= 0 ? 0 : Closing - std::sqrt(Closing * Closing - Outside);
        if ((Outside > 0 || Params.bFindInitialOverlaps) && Along >= 0 && Along < First) {
            OutHit = {ru::ToUnreal(unit(Offset + Way * Along)),
                      static_cast<float>(Along),
                      Outside <= 0,
                      static_cast<float>(Ball.Radius + CollisionShape.Radius - length(Offset)),
                      Ball.Actor,
                      &Ball.Component};
            First = Along;
            bHit = true;
        }
    }
    return bHit;
}

inline bool UWorld::LineTraceMultiByChannel(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End,
                                            ECollisionChannel TraceChannel, const FCollisionQueryParams& Params,
                                            const FCollisionResponseParams& ResponseParam) const {
    for (const FBall& Ball : Balls) {
        FHitResult Hit;
        UWorld Alone;
        Alone.Balls = {Ball};
        if (!Alone.SweepSingleByChannel(Hit, Start, End, FQuat::Identity, TraceChannel, {}, Params))
            continue;
        Hit.Component = &Ball.Component;
        OutHits.Items.push_back(Hit);
        if (std::min(ResponseParam.Response, Ball.Component.Response) == ECR_Block)
            return true;
    }
    return false;
}

inline int Failures = 0;

inline void Expect(bool bHolds, const std::string& Promise) {
    if (!bHolds && ++Failures < 20)
        std::cout << "FAILED: " << Promise << '\n';
}

inline rw::Vec3 VectorOf(const nlohmann::json& Json) {
    return {Json["x"], Json["y"], Json["z"]};
}

struct FGame {
    AActor Player;
    URailwrightCameraComponent Camera;

    FGame(const char* File, const std::string& StartWith) {
        Camera.Owner = &Player;
        Camera.ExportFile = File;
        Camera.StartWith = StartWith.c_str();
        Tick(1);
        Expect(Camera.FieldOfView == 0, "nothing moves in the level editor");
        Camera.BeginPlay();
    }

    void Tick(double Seconds) {
        FApp::Undilated = Seconds;
        if (!TheWorld.bPaused || Camera.PrimaryComponentTick.bTickEvenWhenPaused)
            Camera.TickComponent(static_cast<float>(Seconds) * TheWorld.TimeDilation, LEVELTICK_All, nullptr);
    }

    void Follow(const nlohmann::json& Step) {
        const rw::Vec3 Up = Step.contains("up") ? VectorOf(Step["up"]) : rw::Vec3{0, 0, 1};
        Player.Up = ru::ToUnreal(Up);
        Player.Location = ru::ToUnreal(VectorOf(Step["subjectPosition"]) + Up * 90);
        Player.Forward = ru::ToUnreal(VectorOf(Step["subjectForward"]));
        if (Step.contains("look"))
            Camera.Look(Step["look"]["yaw"], Step["look"]["pitch"]);
        Tick(Step["seconds"]);
    }

    [[nodiscard]] FMinimalViewInfo View() {
        FMinimalViewInfo Info;
        Camera.GetCameraView(0, Info);
        return Info;
    }

    void ExpectSensorWidth(double Millimetres, const std::string& Whose) {
        const FPostProcessSettings Post = View().PostProcessSettings;
        Expect(Post.bOverride_DepthOfFieldSensorWidth && std::abs(Post.DepthOfFieldSensorWidth - Millimetres) < 1e-3,
               Whose + " has a sensor " + std::to_string(Post.DepthOfFieldSensorWidth) + " mm wide");
    }

    void ExpectFrame(const nlohmann::json& Step, const std::string& Name) const {
        const double Millimetres = 10 * distance(ru::FromUnreal(Camera.Location), VectorOf(Step["position"]));
        Expect(Millimetres < 0.1, Name + " is out by " + std::to_string(Millimetres) + " mm");
        const double Vertical =
            2 * rw::degrees(std::atan(std::tan(rw::radians(Camera.FieldOfView) / 2) / Camera.AspectRatio));
        Expect(std::abs(Vertical - Step["fovVertical"].get<double>()) < 0.01, Name + " has its vertical FOV");
    }
};
