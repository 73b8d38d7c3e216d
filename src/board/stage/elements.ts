// Pixi otherwise generates code at run time, which a content security policy forbids.
import "pixi.js/unsafe-eval";
import { extend, type PixiReactElementProps } from "@pixi/react";
import { Viewport } from "pixi-viewport";
import { Container, Graphics, Sprite, TilingSprite } from "pixi.js";

declare module "@pixi/react" {
  interface PixiElements {
    pixiViewport: PixiReactElementProps<typeof Viewport>;
  }
}

extend({ Container, Graphics, Sprite, TilingSprite, Viewport });
