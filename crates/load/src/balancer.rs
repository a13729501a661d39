//! A stand-in for a load balancer.

use std::{net::SocketAddr, sync::Arc};

use parking_lot::Mutex;

/// The nodes that are up. Each connection goes to a random one.
#[derive(Clone, Default)]
pub struct Balancer(Arc<Mutex<Vec<SocketAddr>>>);

impl Balancer {
    pub fn pick_node(&self) -> Option<SocketAddr> {
        fastrand::choice(self.0.lock().iter()).copied()
    }

    pub fn set_listed(&self, node: SocketAddr, is_listed: bool) {
        let mut nodes = self.0.lock();
        nodes.retain(|&other| other != node);
        nodes.extend(is_listed.then_some(node));
    }
}
