import { isBot, walkTo, type Behaviour } from './behaviour.ts'
import { hasReached } from './spots.ts'

/** Works through what was posted, in order. Unlike a single request, a post outlasts being displaced. */
export const queuedActions: Behaviour = {
  name: 'queuedActions',
  suits: isBot,
  begin(actor, world) {
    const { posts } = actor.errands
    let refused: (typeof posts)[number] | undefined

    return () => {
      if (posts[0] && hasReached(actor, posts[0].point, world)) {
        posts.shift()
        world.report(actor, { type: 'errand', done: 'post' })
      }
      // One that leads nowhere is asked once, for the trace's sake, and must not hold up the rest.
      if (refused && posts[0] === refused) posts.shift()
      const post = posts.at(0)
      if (!post) return undefined
      if (!actor.mover.isMoving && !actor.findWalk(actor.mover.footing, post.point)) refused = post
      return { ...walkTo(post.point, 'as posted'), source: post.source }
    }
  },
}
