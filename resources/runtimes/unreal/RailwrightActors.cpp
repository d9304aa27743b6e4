// The part of the component that is for scenes with the game's actors: takes that play at a place, and conversations.

#include "RailwrightCameraComponent.h"
#include "RailwrightState.h"

void URailwrightCameraComponent::SetActor(const FString& Subject, AActor* Actor, float Height) {
    const std::string Name = ru::Utf8(Subject);
    FRailwrightActor* Entry = nullptr;
    for (FRailwrightActor& Each : Actors)
        Entry = ru::Utf8(Each.Subject) == Name ? &Each : Entry;
    if (Entry == nullptr)
        Entry = &Actors.AddDefaulted_GetRef();
    else if (Entry->Actor != Actor && Actor != nullptr && State.IsValid() && State->Director)
        State->Director->teleportSubject(Name);
    Entry->Subject = Subject;
    Entry->Actor = Actor;
    Entry->Height = Height;
}

void URailwrightCameraComponent::PlaceActors() {
    if (!State->Director)
        return;
    for (const FRailwrightActor& Each : Actors) {
        if (!IsValid(Each.Actor))
            continue;
        const std::string Name = ru::Utf8(Each.Subject);
        const double Half = Each.Actor->GetSimpleCollisionHalfHeight();
        std::optional<double> Height;
        if (Each.Height > 0 && std::isfinite(Each.Height))
            Height = Each.Height;
        else if (const rw::ExportedSubject* Exported = State->Export.subject(Name))
            Height = Exported->height;
        else if (Half > 0)
            Height = 2 * Half;
        State->Director->placeSubject(Name, ru::FromUnreal(Each.Actor->GetActorLocation()) - rw::Vec3{0, 0, Half},
                                      ru::FromUnreal(Each.Actor->GetActorForwardVector()), Height);
    }
}

void URailwrightCameraComponent::IgnoreActorsInScene(double Seconds) {
    ru::FActorScene& Scene = State->Scene;
    const rw::ExportedTake* Placed = Scene.bTakeIsPlaced ? State->Take : nullptr;
    if (Placed != nullptr || !Scene.Camera.empty()) {
        for (const FRailwrightActor& Each : Actors) {
            const std::string Name = ru::Utf8(Each.Subject);
            const bool bIsIn = (Placed != nullptr && Placed->subject(Name) != nullptr) || Scene.Has(Name);
            if (bIsIn && IsValid(Each.Actor))
                Scene.Ignore(Each.Actor);
        }
    }
    Scene.ListIgnored(Seconds, State->Level.Ignored);
}

bool URailwrightCameraComponent::PlayAt(const FString& Take, FVector Position, FVector Forward, float Blend) {
    const rw::SubjectPlace Place{ru::FromUnreal(Position), ru::FromUnreal(Forward)};
    if (!State.IsValid() || !State->Director || !State->Director->play(ru::Utf8(Take), ru::BlendOf(Blend), Place))
        return false;
    State->BeginTake(*State->Export.take(ru::Utf8(Take)), true);
    State->Scene.AllowFor(Blend);
    return true;
}

bool URailwrightCameraComponent::Converse(const FString& Camera, const TArray<FString>& Subjects, float Blend) {
    std::vector<std::string> Names;
    for (const FString& Subject : Subjects)
        Names.push_back(ru::Utf8(Subject));
    if (!State.IsValid() || !State->Director)
        return false;
    PlaceActors();
    if (!State->Director->converse(ru::Utf8(Camera), Names, ru::BlendOf(Blend)))
        return false;
    State->Scene.Begin(ru::Utf8(Camera), std::move(Names));
    return true;
}

bool URailwrightCameraComponent::Speak(const FString& Subject, const FString& Shot) {
    if (!State.IsValid() || !State->Director || !State->Director->speak(ru::Utf8(Subject), ru::Utf8(Shot)))
        return false;
    State->Scene.Speaker = ru::Utf8(Subject);
    State->Scene.Shot = ru::Utf8(Shot);
    return true;
}

void URailwrightCameraComponent::ResumeConversation() {
    ru::FActorScene& Scene = State->Scene;
    if (Scene.Camera.empty())
        return;
    PlaceActors();
    if (State->Director && State->Director->converse(Scene.Camera, Scene.Subjects, 0))
        State->Director->speak(Scene.Speaker, Scene.Shot);
    else
        Scene.End();
}
