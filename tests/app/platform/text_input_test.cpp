#include "app/platform/display/desktop/text_input.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "tests/support/namespaces.hpp"

namespace parlor::text_input_test {

TEST(TextInput, IsOnOnlyInAFieldOrUntilAPressIsHandled) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    ASSERT_EQ(SDL_VideoInit(nullptr), 0);
    {
        TextInput input;
        EXPECT_FALSE(SDL_IsTextInputActive());
        input.follow(Rect{0, 0, 100, 20});
        EXPECT_TRUE(SDL_IsTextInputActive());
        input.follow(std::nullopt);
        EXPECT_FALSE(SDL_IsTextInputActive());

        SDL_Event press{};
        press.type = SDL_KEYDOWN;
        SDL_PushEvent(&press);
        input.follow(std::nullopt);
        EXPECT_TRUE(SDL_IsTextInputActive());
        SDL_FlushEvent(SDL_KEYDOWN);
        input.follow(std::nullopt);
        EXPECT_FALSE(SDL_IsTextInputActive());
    }
    SDL_VideoQuit();
    SDL_ClearHints();
}

}  // namespace parlor::text_input_test
