import type { Post } from '../crowd/index.ts'
import { holdAt, isBot, type Behaviour } from './behaviour.ts'
import { hasReached } from './spots.ts'

/** Works through what was posted, in order. Unlike a single request, a post outlasts being displaced. */
export const queuedActions: Behaviour = {
  name: 'queuedActions',
  cue: 'post',
  suits: isBot,
  begin(actor, world) {
    let refused: Post | undefined
    const dropFirst = (): void => {
      actor.change({ posts: actor.posts.slice(1) })
    }

    return () => {
      if (actor.posts[0] && hasReached(actor, actor.posts[0].point, world)) {
        dropFirst()
        world.report(actor, { type: 'errand', done: 'post' })
      }
      // One that leads nowhere is asked once, for the trace's sake, and must not hold up the rest.
      if (refused && actor.posts[0] === refused) dropFirst()
      const post = actor.posts.at(0)
      if (!post) return undefined
      if (!actor.isMoving && !actor.pathfinder.findWalk(actor.footing, post.point)) refused = post
      return { source: post.source, ...holdAt(post.point, 'as posted') }
    }
  },
}
