// The part of the component that is for the player: looking, aiming, options, and moves that must not show.

#include "RailwrightCameraComponent.h"
#include "RailwrightState.h"

void URailwrightCameraComponent::PassPlayersChoices() {
    if (State->Live == nullptr)
        return;
    State->Live->shakeScale = ShakeScale;
    State->Live->fovOffset = FovOffset;
    const bool bWasLocked = std::exchange(State->bLockedOnActor, IsValid(LockTarget));
    if (State->bLockedOnActor)
        State->Live->lockOnPoint(ru::FromUnreal(LockTarget->GetActorLocation()));
    else if (bWasLocked)
        State->WithLive([](auto& Live) { Live.lockOn(nullptr); });
}

void URailwrightCameraComponent::Look(float Left, float Up) {
    if (!State.IsValid() || State->Live == nullptr || !std::isfinite(Left + Up))
        return;
    State->Live->look(Left, Up);
    State->bLooked = State->bLooked || Left != 0 || Up != 0;
}

void URailwrightCameraComponent::GetPlayerView(float& Left, float& Up) const {
    rw::PlayerView View;
    if (State.IsValid())
        State->WithLive([&](const auto& Live) { View = Live.view(); });
    Left = static_cast<float>(View.yaw);
    Up = static_cast<float>(View.pitch);
}

void URailwrightCameraComponent::SetPlayerView(float Left, float Up) {
    if (State.IsValid())
        State->WithLive([&](auto& Live) { Live.setView(Left, Up); });
}

bool URailwrightCameraComponent::SetParameter(const FString& Name, float Value) {
    return State.IsValid() && State->Live != nullptr && State->Live->setParameter(ru::Utf8(Name), Value);
}

void URailwrightCameraComponent::LockOn(AActor* Target) {
    LockTarget = Target;
}

bool URailwrightCameraComponent::PlaceAim(const FString& Subject, FVector Point) {
    if (!State.IsValid())
        return false;
    if (State->Director)
        return State->Director->placeAim(ru::Utf8(Subject), ru::FromUnreal(Point));
    if (!State->Camera || State->PlayersName != ru::Utf8(Subject))
        return false;
    State->Camera->placeAim(ru::FromUnreal(Point));
    return true;
}

bool URailwrightCameraComponent::GetCrosshair(float Range, FVector& Point, AActor*& Actor) const {
    Point = GetComponentLocation();
    Actor = nullptr;
    if (!State.IsValid() || State->Live == nullptr || !State->Level.Player.IsValid() || !std::isfinite(Range))
        return false;
    const rw::Crosshair Found = State->Live->crosshair(Range);
    Point = ru::ToUnreal(Found.position);
    Actor = State->Level.LastHit.Get();
    return Found.hit;
}

void URailwrightCameraComponent::Shake(FVector Position, float Strength, float Radius, float Seconds, float Move) {
    if (State.IsValid() && State->Live != nullptr)
        State->Live->shake(ru::FromUnreal(Position), Strength, Radius, Seconds, Move);
}

void URailwrightCameraComponent::ResetCameras() {
    if (State.IsValid())
        State->WithLive([](auto& Live) { Live.reset(); });
}

void URailwrightCameraComponent::Shift(FVector Offset, float Left) {
    const rw::Vec3 Move = ru::FromUnreal(Offset);
    if (!State.IsValid() || !isFinite(Move) || !std::isfinite(Left))
        return;
    const rw::Space& Space = State->Export.space;
    State->Shifted.shift =
        rw::Carry::about(Space.positionIn(State->Feet), Space.positionIn(Move), Left).after(State->Shifted.shift);
    State->Feet += Move;
    State->Controls.carry(Left);
    if (State->Live != nullptr)
        State->Live->shift(Move, Left);
}

void URailwrightCameraComponent::Carry(FVector Offset, float Left) {
    const rw::Vec3 Move = ru::FromUnreal(Offset);
    if (!State.IsValid() || !isFinite(Move) || !std::isfinite(Left))
        return;
    State->Feet += Move;
    State->Controls.carry(Left);
    State->WithLive([&](auto& Live) { Live.carry(Move, Left); });
}

void URailwrightCameraComponent::ApplyWorldOffset(const FVector& InOffset, bool bWorldShift) {
    Super::ApplyWorldOffset(InOffset, bWorldShift);
    if (bWorldShift)
        Shift(InOffset);
}
